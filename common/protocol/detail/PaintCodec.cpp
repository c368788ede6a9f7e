
#include "common/protocol/detail/SharedCodecs.hpp"

#include <zstd.h>

namespace mazerace::protocol {
namespace detail {

void writePaint(wire::Paint& out, const Paint& paint) {
    out.set_match(paint.match);
    out.set_floor(natural(paint.floor));
    if (paint.palette) {
        for (const Colour colour : *paint.palette) {
            out.mutable_palette()->append(
                {static_cast<char>(colour >> 16U), static_cast<char>(colour >> 8U), static_cast<char>(colour)});
        }
    }
    Bytes pixels;
    for (const auto& [tile, indexes] : paint.tiles) {
        out.add_places(natural(tile.x));
        out.add_places(natural(tile.y));
        pixels.insert(pixels.end(), indexes.begin(), indexes.end());
    }
    out.set_packed(packQuickly(pixels));
}

Paint readPaint(const wire::Paint& in, LimitChecker& check) {
    Paint paint{in.match(), check.upTo(in.floor(), maxCount, "floor")};
    if (ByteView bytes = asBytes(in.palette());
        !bytes.empty() && check.require(bytes.size() == 3 * PaintedBoard::Palette().size(), "palette")) {
        for (Colour& colour : paint.palette.emplace()) {
            colour = Colour{bytes[0]} << 16U | Colour{bytes[1]} << 8U | bytes[2];
            bytes = bytes.subspan(3);
        }
    }
    const int count = check.upTo(in.places_size() / 2, maxPaintTiles, "number of tiles");
    Bytes pixels(static_cast<std::size_t>(count) * sizeof(TilePaint));
    check.require(in.places_size() % 2 == 0 && ZSTD_decompress(pixels.data(), pixels.size(), in.packed().data(),
                                                               in.packed().size()) == pixels.size(),
                  "paint");
    ByteView rest = pixels;
    for (int index = 0; index < count && check.passed(); ++index) {
        auto& [tile, indexes] = paint.tiles.emplace_back();
        tile = {check.upTo(in.places(2 * index), maxMazeTiles - 1, "tile"),
                check.upTo(in.places(2 * index + 1), maxMazeTiles - 1, "tile")};
        std::ranges::copy(rest.first(indexes.size()), indexes.begin());
        rest = rest.subspan(indexes.size());
    }
    return paint;
}

} // namespace detail

Paint paintOf(const PaintedBoard& board, std::span<const Tile> tiles, bool first) {
    Paint paint{.palette = first ? std::optional(board.palette) : std::nullopt};
    for (const Tile tile : tiles) {
        if (const auto found = board.tiles.find(tile); found != board.tiles.end()) {
            paint.tiles.emplace_back(*found);
        }
    }
    return paint;
}

Result<> addPaint(PaintedBoard& board, const Paint& paint) {
    board.palette = paint.palette.value_or(board.palette);
    for (const auto& tile : paint.tiles) {
        if (board.tiles.size() >= PaintedBoard::maxTiles || !board.tiles.insert(tile).second) {
            return failure("a board has too much paint");
        }
    }
    return {};
}

} // namespace mazerace::protocol
