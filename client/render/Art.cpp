#include "client/render/Art.hpp"

namespace mazerace::client {
namespace {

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

Result<Image> loadAtlas(const std::filesystem::path& folder) {
    Pixel end;
    for (const Sheet& sheet : declaredSheets()) {
        end = {std::max(end.x, sheet.corner.x + sheet.size.x), std::max(end.y, sheet.corner.y + sheet.size.y)};
    }
    Image atlas({{}, end}, transparent);
    for (const Sheet& sheet : declaredSheets()) {
        Result<Image> image = loadSheet(folder, sheet);
        if (!image) {
            return image;
        }
        image->shift(sheet.corner);
        forEachPixel(image->area(), [](Pixel /*at*/, Rgba& to, Rgba from) { to = from; }, atlas, *image);
    }
    return atlas;
}

} // namespace

Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder) {
    auto art = std::make_unique<Art>();
    const std::filesystem::path fontFile = folder / "fonts" / "Vollkorn-SemiBold.ttf";
    return loadAtlas(folder)
        .and_then([&](Image atlas) {
            art->atlas = std::move(atlas);
            return loadSheet(folder, {"icon.png", {64, 64}});
        })
        .and_then([&](Image icon) {
            art->icon = std::move(icon);
            return loadThemes(folder);
        })
        .and_then([&](Themes themes) {
            art->themes = std::move(themes);
            return readAsset(fontFile);
        })
        .and_then([&](std::string font) -> Result<std::unique_ptr<Art>> {
            preferLiningDigits(font);
            if (!art->font.loadOwn(std::move(font))) {
                return unusableAsset(fontFile);
            }
            return std::move(art);
        });
}

} // namespace mazerace::client
