#include "client/render/Art.hpp"

#include <fmt/core.h>

#include <vector>

namespace mazerace::client {
namespace {

struct Sheet {
    sf::Image* image = nullptr;
    std::string name;
    sf::Vector2u size;
};

template <typename Asset>
Result<> load(Asset& asset, const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) {
        return failure(fmt::format("the asset {} is missing", file.string()));
    }
    if (!std::filesystem::is_regular_file(file, error) || !asset.loadFromFile(file.string())) {
        return failure(fmt::format("the asset {} cannot be read", file.string()));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder) {
    constexpr std::array<const char*, themeCount> themeNames{"crypt", "ruin", "crystal", "ice", "ember"};

    auto art = std::make_unique<Art>();
    std::vector<Sheet> sheets{{&art->racers, "racers.png", {racerWidth * 16, racerHeight * racerShapes * 2}},
                              {&art->objects, "objects.png", {128, 96}},
                              {&art->icon, "icon.png", {64, 64}}};
    for (std::size_t index = 0; index < themeNames.size(); ++index) {
        sheets.push_back({&art->themes.at(index), fmt::format("themes/{}.png", themeNames.at(index)), {256, 320}});
    }

    for (const Sheet& sheet : sheets) {
        const std::filesystem::path file = folder / sheet.name;
        if (const Result<> loaded = load(*sheet.image, file); !loaded) {
            return failure(loaded.error().message);
        }
        if (const sf::Vector2u size = sheet.image->getSize(); size != sheet.size) {
            return failure(fmt::format("the asset {} is {}x{} pixels, but must be {}x{}", file.string(), size.x, size.y,
                                       sheet.size.x, sheet.size.y));
        }
    }
    if (const Result<> loaded = load(art->font, folder / "fonts" / "Vollkorn-SemiBold.ttf"); !loaded) {
        return failure(loaded.error().message);
    }
    return art;
}

} // namespace mazerace::client
