#include "server/tool/MazeFormats.hpp"

#include <nlohmann/json.hpp>
#include <png.h>

namespace mazerace::tool {
namespace {

constexpr int jsonVersion = 1;

/// In the order of the picture's palette.
constexpr std::string_view symbols = "# SECT";
constexpr std::array<std::uint8_t, 3 * symbols.size()> palette{
    0,   0,   0,   // Wall
    255, 255, 255, // Floor
    0,   255, 0,   // Start
    255, 0,   0,   // Exit
    255, 255, 0,   // Coin
    255, 0,   255, // Teleporter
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
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Pixel pixel{x, y};
            const char ground = layout.mask.solid(pixel) ? '#' : ' ';
            const bool central = within(pixel, pixelOf(centreOf(tileOf(pixel))), markRadiusPixels);
            pixels.push_back(static_cast<std::uint8_t>(symbols.find(central ? grid[tileOf(pixel)] : ground)));
        }
    }

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(size.x);
    image.height = static_cast<png_uint_32>(size.y);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = symbols.size();
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(length, '\0');
    if (png_image_write_to_memory(&image, file.data(), &length, 0, pixels.data(), 0, palette.data()) == 0) {
        return failure(std::string("cannot make the picture: ") + image.message);
    }
    file.resize(length);
    return file;
}

} // namespace mazerace::tool
