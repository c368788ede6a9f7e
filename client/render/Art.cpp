#include "client/render/Art.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <vector>

namespace mazerace::client {
namespace {

struct Sheet {
    sf::Image* image = nullptr;
    std::string name;
    sf::Vector2u size;
};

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
// seed. It has lining digits of one width too, but SFML cannot ask for them. So this repoints the entry for 0 to 9 in
// the character map of version 4.105. Any other font lacks that entry, and is left alone.
void preferLiningDigits(std::string& font) {
    using namespace std::string_view_literals;
    constexpr auto oldStyle = "\0\0\0\x30\0\0\0\x39\0\0\x05\xa2"sv; // First character, last character, first glyph.
    constexpr auto lining = "\0\0\0\x30\0\0\0\x39\0\0\x05\xbe"sv;
    for (std::size_t at = font.find(oldStyle); at != std::string::npos; at = font.find(oldStyle, at)) {
        font.replace(at, oldStyle.size(), lining);
    }
}

} // namespace

Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder) {
    constexpr std::array<const char*, themeCount> themeNames{"crypt",  "ruin",  "crystal", "ice",     "ember",
                                                             "temple", "geode", "deep",    "pyramid", "manor"};

    auto art = std::make_unique<Art>();
    std::vector<Sheet> sheets{{&art->racers, "racers.png", {racerWidth * 16, racerHeight * racerShapes * 2}},
                              {&art->objects, "objects.png", {128, 96}},
                              {&art->gear, "gear.png", {128, 80}},
                              {&art->ships, "ships.png", {shipCell * shipFacings, shipCell * racerShapes * 2}},
                              {&art->relics, "relics.png", {256, 160}},
                              {&art->fire, "fire.png", {256, 80}},
                              {&art->haunt, "haunt.png", {256, 320}},
                              {&art->icon, "icon.png", {64, 64}}};
    for (std::size_t index = 0; index < themeNames.size(); ++index) {
        sheets.push_back({&art->themes.at(index), fmt::format("themes/{}.png", themeNames.at(index)), {256, 320}});
    }
    for (std::size_t index = 0; index < enemyLooks.size(); ++index) {
        const EnemyLook& look = enemyLooks.at(index);
        sheets.push_back({&art->enemies.at(index), fmt::format("enemies/{}.png", look.sheet),
                          sf::Vector2u(sf::Vector2i(EnemyLook::poses, look.rows()) * look.cell)});
    }

    for (const Sheet& sheet : sheets) {
        const std::filesystem::path file = folder / sheet.name;
        if (const std::string bytes = bytesOf(file); !sheet.image->loadFromMemory(bytes.data(), bytes.size())) {
            return unusable(file);
        }
        if (const sf::Vector2u size = sheet.image->getSize(); size != sheet.size) {
            return failure(fmt::format("the asset {} is {}x{} pixels, but must be {}x{}", file.string(), size.x, size.y,
                                       sheet.size.x, sheet.size.y));
        }
    }

    const std::filesystem::path fontFile = folder / "fonts" / "Vollkorn-SemiBold.ttf";
    art->fontBytes = bytesOf(fontFile);
    preferLiningDigits(art->fontBytes);
    if (!art->font.loadFromMemory(art->fontBytes.data(), art->fontBytes.size())) {
        return unusable(fontFile);
    }
    return art;
}

} // namespace mazerace::client
