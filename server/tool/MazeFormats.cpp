#include "server/tool/MazeFormats.hpp"

#include "server/pictures/Bitmap.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::tool {
namespace {

constexpr int jsonVersion = 1;

/// In the order of the picture's palette.
constexpr std::string_view symbols = "# SECT";
constexpr std::array<pictures::Colour, symbols.size()> palette{
    0x000000, // Wall
    0xffffff, // Floor
    0x00ff00, // Start
    0xff0000, // Exit
    0xffff00, // Coin
    0xff00ff, // Teleporter
};

Grid<char> symbolsOf(const race::Layout& layout) {
    Grid<char> grid(layout.mask.size());
    forEachTile(grid.size(), [&](Tile tile) { grid[tile] = layout.mask.solid(pixelOf(centreOf(tile))) ? '#' : ' '; });
    grid[layout.start] = 'S';
    grid[layout.exit] = 'E';
    for (const Tile tile : layout.coins) {
        grid[tile] = 'C';
    }
    for (const Tile tile : layout.teleporters) {
        grid[tile] = 'T';
    }
    return grid;
}

std::vector<std::string> rowsOf(const race::Layout& layout) {
    const Grid<char> grid = symbolsOf(layout);
    std::vector<std::string> rows(static_cast<std::size_t>(grid.size().y));
    forEachTile(grid.size(), [&](Tile tile) { rows[static_cast<std::size_t>(tile.y)] += grid[tile]; });
    return rows;
}

} // namespace

std::string mazeAsText(const race::Layout& layout) {
    std::string text;
    for (const std::string& row : rowsOf(layout)) {
        text += row + '\n';
    }
    return text;
}

std::string mazeAsJson(const race::Layout& layout, const MatchOptions& options) {
    using Json = nlohmann::ordered_json;
    const auto point = [](Tile tile) { return Json{{"x", tile.x}, {"y", tile.y}}; };
    const auto points = [&](const std::vector<Tile>& tiles) {
        Json list = Json::array();
        std::ranges::transform(tiles, std::back_inserter(list), point);
        return list;
    };
    const Json json{{"version", jsonVersion},
                    {"seed", options.seed},
                    {"generator", race::generatorOf(options)},
                    {"width", layout.mask.size().x},
                    {"height", layout.mask.size().y},
                    {"walls_hash", race::wallsHash(layout)},
                    {"start", point(layout.start)},
                    {"exit", point(layout.exit)},
                    {"coins", points(layout.coins)},
                    {"teleporters", points(layout.teleporters)},
                    {"rows", rowsOf(layout)}};
    return json.dump() + '\n';
}

Result<std::string> mazeAsPng(const race::Layout& layout) {
    constexpr int markRadiusPixels = 4;
    const Grid<char> grid = symbolsOf(layout);
    const Pixel size = cornerOf(grid.size());
    pictures::Bitmap bitmap({size.x, size.y}, palette.front());
    std::array<pictures::Ink, palette.size()> inks{};
    std::ranges::transform(palette, inks.begin(), [&](pictures::Colour colour) { return bitmap.ink(colour); });
    pictures::forEachDot({}, bitmap.size(), [&](pictures::Dot dot) {
        const Pixel pixel{dot.x, dot.y};
        const char ground = layout.mask.solid(pixel) ? '#' : ' ';
        const bool central = within(pixel, pixelOf(centreOf(tileOf(pixel))), markRadiusPixels);
        bitmap.set(dot, inks.at(symbols.find(central ? grid[tileOf(pixel)] : ground)));
    });
    return bitmap.png();
}

} // namespace mazerace::tool
