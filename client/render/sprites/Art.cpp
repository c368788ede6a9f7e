#include "client/render/sprites/Art.hpp"

#include "client/sfml/Graphics.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <vector>

namespace mazerace::client {
namespace {

constexpr int atlasWidth = 2048;

struct SheetLists {
    std::vector<Sheet> sheets;
    Pixel next;
    int bottom = 0;
};

SheetLists& lists() {
    static SheetLists declared;
    return declared;
}

tl::unexpected<Error> unusable(const std::filesystem::path& file) {
    std::error_code error;
    const bool missing = !std::filesystem::exists(file, error) && !error;
    return failure(fmt::format("the asset {} {}", file.string(), missing ? "is missing" : "cannot be read"));
}

/// Empty if the file cannot be read.
std::string bytesOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    if (std::error_code error; std::filesystem::is_regular_file(file, error)) {
        bytes << std::ifstream(file, std::ios::binary).rdbuf();
    }
    return bytes.str();
}

// Vollkorn's usual digits are old-style: its 0 looks like an o and its 1 like an I, which will not do for a clock or a
// seed. It has lining digits of one width too, but Raqm 0.7 leaks memory on each line that asks for them. So this
// repoints the entry for 0 to 9 in the character map of version 4.105. Any other font lacks that entry, and is left
// alone.
void preferLiningDigits(std::string& font) {
    using namespace std::string_view_literals;
    constexpr auto entry =
        "\0\0\0\x30\0\0\0\x39\0\0\x05"sv; // First character, last character, most of the first glyph.
    constexpr int glyphsToLining = 28;
    for (std::size_t at = font.find(entry); at != std::string::npos; at = font.find(entry, at + 1)) {
        // Debian's own build of that version has two glyphs fewer before the digits.
        if (char& glyph = font[at + entry.size()]; glyph == '\xa2' || glyph == '\xa0') {
            glyph = static_cast<char>(glyph + glyphsToLining);
        }
    }
}

} // namespace

Sheet declareSheet(std::string file, Pixel size) {
    auto& [sheets, next, bottom] = lists();
    const Pixel corner = next.x + size.x <= atlasWidth ? next : Pixel{0, bottom};
    next = corner + Pixel{size.x, 0};
    bottom = std::max(bottom, corner.y + size.y);
    return sheets.emplace_back(Sheet{std::move(file), size, corner});
}

Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder) {
    constexpr std::array<const char*, themeCount> themeNames{"crypt",  "ruin",  "crystal", "ice",     "ember",
                                                             "temple", "geode", "deep",    "pyramid", "manor"};

    auto art = std::make_unique<Art>();
    art->atlas = sfml::filledImage({atlasWidth, static_cast<unsigned>(lists().bottom)}, sf::Color::Transparent);
    std::vector<std::pair<Sheet, sf::Image*>> wanted; // With no image of its own, it goes into the atlas.
    for (const Sheet& sheet : lists().sheets) {
        wanted.emplace_back(sheet, nullptr);
    }
    wanted.emplace_back(Sheet{"icon.png", {64, 64}}, &art->icon);
    for (std::size_t index = 0; index < themeNames.size(); ++index) {
        wanted.emplace_back(Sheet{fmt::format("themes/{}.png", themeNames.at(index)), {256, 320}},
                            &art->themes.at(index));
    }

    for (const auto& [sheet, own] : wanted) {
        const std::filesystem::path file = folder / sheet.file;
        sf::Image loose;
        sf::Image& image = own != nullptr ? *own : loose;
        if (const std::string bytes = bytesOf(file); !image.loadFromMemory(bytes.data(), bytes.size())) {
            return unusable(file);
        }
        if (const sf::Vector2u size = image.getSize(); Float2(size) != real(sheet.size)) {
            return failure(fmt::format("the asset {} is {}x{} pixels, but must be {}x{}", file.string(), size.x, size.y,
                                       sheet.size.x, sheet.size.y));
        }
        if (own == nullptr) {
            sfml::paste(art->atlas, image, sf::Vector2u(real(sheet.corner)));
        }
    }

    const std::filesystem::path fontFile = folder / "fonts" / "Vollkorn-SemiBold.ttf";
    std::string fontBytes = bytesOf(fontFile);
    preferLiningDigits(fontBytes);
    if (!art->font.loadOwn(std::move(fontBytes))) {
        return unusable(fontFile);
    }
    return art;
}

} // namespace mazerace::client
