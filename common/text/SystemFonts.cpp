#include "common/text/SystemFonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <map>
#include <span>

namespace mazerace::text {

struct SystemFonts::List {
    // A configuration of its own, because Fontconfig's default one complains when it has no file, and is never freed.
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcConfigCreate(), FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> bestFirst{nullptr, FcFontSetDestroy};
    std::map<const FcPattern*, std::unique_ptr<Face>> opened;

    List() {
        FcConfigParseAndLoad(config.get(), nullptr, FcFalse);
        FcConfigBuildFonts(config.get());
        FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:weight=180"));
        FcConfigSubstitute(config.get(), wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultNoMatch;
        bestFirst.reset(FcFontSort(config.get(), wanted, FcFalse, nullptr, &result));
        FcPatternDestroy(wanted);
    }

    Face* open(const FcPattern* font) {
        const auto [entry, isNew] = opened.try_emplace(font);
        FcChar8* path = nullptr;
        int index = 0;
        if (isNew && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            entry->second = Face::fromFile(reinterpret_cast<const char*>(path), index);
        }
        return entry->second.get();
    }
};

SystemFonts::SystemFonts() : m_list(std::async(std::launch::async, [] { return std::make_unique<List>(); })) {}

SystemFonts::~SystemFonts() = default;

bool SystemFonts::ready(std::chrono::milliseconds patience) const {
    return m_list.wait_until(m_begun + patience) == std::future_status::ready;
}

Face* SystemFonts::having(std::u32string_view characters) {
    List& list = *m_list.get();
    if (!list.bestFirst) {
        return nullptr;
    }
    for (const FcPattern* font : std::span(list.bestFirst->fonts, static_cast<std::size_t>(list.bestFirst->nfont))) {
        FcCharSet* known = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &known) == FcResultMatch &&
            std::ranges::all_of(characters, [&](char32_t each) { return FcCharSetHasChar(known, each) != FcFalse; })) {
            if (Face* face = list.open(font); face != nullptr && face->has(characters)) {
                return face;
            }
        }
    }
    return nullptr;
}

} // namespace mazerace::text
