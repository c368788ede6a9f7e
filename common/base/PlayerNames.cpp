#include "common/base/PlayerNames.hpp"

#include "common/base/Text.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <stdexcept>
#include <utility>

namespace mazerace {
namespace {

/// `change` gives what stands for each character, or 0 to drop it.
template <typename Change>
std::string withCharacters(std::string_view text, const Change& change) {
    std::string changed;
    while (!text.empty()) {
        if (const char32_t character = change(takeCharacter(text)); character != 0 && character != brokenCharacter) {
            changed += utf8Of(character);
        }
    }
    return changed;
}

bool hasCategory(char32_t character, std::uint32_t categories) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

/// Unicode counts these as letters or symbols, yet they are drawn as nothing: the Hangul fillers, the empty Braille
/// cell, the object replacement character and the null notehead.
char32_t spaceIfDrawnBlank(char32_t character) {
    constexpr std::u32string_view blanks = U"\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159";
    return blanks.find(character) != std::u32string_view::npos ? U' ' : character;
}

std::string skeletonOf(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    const icu::Normalizer2* plainForms = icu::Normalizer2::getNFKDInstance(status);
    if (checker.getAlias() == nullptr || plainForms == nullptr) {
        throw std::runtime_error(std::string("ICU cannot load its tables: ") + u_errorName(status));
    }
    const icu::UnicodeString plain = plainForms->normalize(icu::UnicodeString::fromUTF8(std::string(text)), status);
    icu::UnicodeString skeleton;
    std::string bytes;
    return uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, plain, skeleton, &status).toUTF8String(bytes);
}

/// Without what the eye cannot see. An accent that is given twice is drawn over itself.
std::string visiblePartOf(std::string_view text) {
    char32_t last = 0;
    const auto visible = [&](char32_t character) -> char32_t {
        if (isZeroWidth(character)) {
            return 0;
        }
        return std::exchange(last, character) == character && hasCategory(character, U_GC_M_MASK) ? 0 : character;
    };
    return cleanText(withCharacters(withCharacters(text, spaceIfDrawnBlank), visible), text.size());
}

} // namespace

NameSkeleton::NameSkeleton(std::string_view name) {
    const std::string visible = visiblePartOf(name);
    m_keys = {visiblePartOf(skeletonOf(foldCase(visible))), visiblePartOf(skeletonOf(foldCase(skeletonOf(visible))))};
}

bool NameSkeleton::looksLike(const NameSkeleton& other) const {
    return m_keys[0] == other.m_keys[0] || m_keys[1] == other.m_keys[1];
}

bool passesForServer(std::string_view name) {
    const auto letters = [](char32_t character) { return hasCategory(character, U_GC_L_MASK) ? character : 0; };
    const auto lettersIfAscii = [&](char32_t character) { return character < 0x80 ? letters(character) : character; };

    // A symbol may look like a letter, and so may a digit, but "Server 1" is not "Serverl".
    const std::string word = withCharacters(skeletonOf(withCharacters(name, lettersIfAscii)), letters);
    return NameSkeleton(word).looksLike(NameSkeleton("Server"));
}

std::string playerName(std::string_view wanted) {
    const std::string name = cleanText(withCharacters(wanted, spaceIfDrawnBlank), wanted.size());
    const auto standsAlone = [](char32_t character) {
        return isZeroWidth(character) || hasCategory(character, U_GC_M_MASK | U_GC_Z_MASK) ? 0 : character;
    };
    return withCharacters(name, standsAlone).empty() || passesForServer(name) ? "Racer" : name;
}

} // namespace mazerace
