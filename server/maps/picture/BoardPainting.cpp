#include "server/maps/picture/BoardPainting.hpp"

#include "server/maps/picture/ColourQuantizer.hpp"
#include "server/maps/picture/PngDecoder.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::maps::picture {
namespace {

/// To within what rounding a side to whole pixels can do.
bool isSameShape(Place art, Place picture) {
    const std::int64_t skew = std::int64_t{art.x} * picture.y - std::int64_t{art.y} * picture.x;
    return std::abs(skew) <
           std::max({picture.x, picture.y, std::min(art.x, art.y) / 100 * std::min(picture.x, picture.y)});
}

Result<Image> decodeArt(std::string_view content, Place pictureSize) {
    if (!isPng(content)) {
        return failure("it is not a PNG picture");
    }
    return decodePng(content).and_then([&](Image art) -> Result<Image> {
        if (const Place size = art.box().size(); !isSameShape(size, pictureSize)) {
            return failure(fmt::format("it is {} by {} pixels, which is not the shape of the map's {} by {}", size.x,
                                       size.y, pictureSize.x, pictureSize.y));
        }
        return art;
    });
}

/// How much of a row or column of the mask one of the painting covers.
struct Share {
    int at = 0;
    double weight = 0;
};

/// Past its edge, the painting's last pixel goes on.
std::vector<std::vector<Share>> sharesAlong(int pixels, double origin, double step, int artPixels) {
    std::vector<std::vector<Share>> all;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const double from = std::clamp(origin + pixel * step, 0.0, artPixels - std::min(step, 1.0));
        const double to = std::min(from + step, static_cast<double>(artPixels));
        std::vector<Share>& shares = all.emplace_back();
        for (auto at = static_cast<int>(from); at < to; ++at) {
            shares.push_back({at, (std::min(to, at + 1.0) - std::max(from, at + 0.0)) / (to - from)});
        }
    }
    return all;
}

Colour averageOf(const Image& art, const std::vector<Share>& columns, const std::vector<Share>& rows) {
    std::array<double, 3> sums{};
    for (const Share& row : rows) {
        for (const Share& column : columns) {
            const Rgb8 colour = art[{column.at, row.at}];
            const double weight = row.weight * column.weight;
            sums = {sums[0] + weight * colour.red, sums[1] + weight * colour.green, sums[2] + weight * colour.blue};
        }
    }
    const auto rounded = [](double sum) { return static_cast<Colour>(std::lround(sum)); };
    return rounded(sums[0]) << 16U | rounded(sums[1]) << 8U | rounded(sums[2]);
}

std::shared_ptr<const PaintedBoard> boardOf(const Image& art, Place pictureSize, const MaskPlacement& frame) {
    const Pixel size = cornerOf(frame.tiles());
    const auto along = [&](int pixels, int low, int artPixels, int picturePixels) {
        const double ratio = static_cast<double>(artPixels) / picturePixels;
        return sharesAlong(pixels, low * ratio, ratio / frame.scale, artPixels);
    };
    const auto columns = along(size.x, frame.box.low.x, art.box().high.x, pictureSize.x);
    const auto rows = along(size.y, frame.box.low.y, art.box().high.y, pictureSize.y);

    std::vector<Colour> pixels;
    forEachTile(frame.tiles(), [&](Tile tile) {
        forEachTile({tilePixels, tilePixels}, [&](Tile cell) {
            const Pixel pixel = cornerOf(tile) + Pixel{cell.x, cell.y};
            pixels.push_back(
                averageOf(art, columns[static_cast<std::size_t>(pixel.x)], rows[static_cast<std::size_t>(pixel.y)]));
        });
    });
    const Indexed indexed = reduceColours(pixels);

    auto board = std::make_shared<PaintedBoard>();
    board->palette = indexed.palette;
    std::span<const std::uint8_t> rest = indexed.indices;
    forEachTile(frame.tiles(), [&](Tile tile) {
        TilePaint& paint = board->tiles[tile];
        std::ranges::copy(rest.first(paint.size()), paint.begin());
        rest = rest.subspan(paint.size());
    });
    return board;
}

Result<std::shared_ptr<const PaintedBoard>> paintedBoard(std::string_view content, Place pictureSize,
                                                         const MaskPlacement& frame) {
    if (const Tile tiles = frame.tiles(); tiles.x * tiles.y > PaintedBoard::maxTiles) {
        return failure(fmt::format("the map is too large to be painted: {} by {} tiles, and the limit is {} in all",
                                   tiles.x, tiles.y, PaintedBoard::maxTiles));
    }
    return decodeArt(content, pictureSize).map([&](const Image& art) { return boardOf(art, pictureSize, frame); });
}

} // namespace

Result<std::shared_ptr<const PaintedBoard>> readBoard(const Source& source, Place pictureSize,
                                                      const MaskPlacement& frame) {
    for (const char* ending : {".art.png", ".art.PNG", ".ART.PNG"}) {
        const std::filesystem::path path = std::filesystem::path(source.path).replace_extension(ending);
        const Result<std::optional<std::string>> file = source.readOther(path, maxFileBytes);
        if (!file) {
            return tl::make_unexpected(file.error());
        }
        if (const std::optional<std::string>& content = *file) {
            return paintedBoard(*content, pictureSize, frame).map_error([&](const Error& error) {
                return Error{fmt::format("its painted board {}: {}", path.filename().string(), error.message)};
            });
        }
    }
    return nullptr;
}

} // namespace mazerace::maps::picture
