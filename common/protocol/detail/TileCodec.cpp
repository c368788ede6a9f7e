#include "common/protocol/detail/TileCodec.hpp"

#include "common/maze/generators/CornerShapes.hpp"
#include "common/protocol/detail/TileOutlineCodec.hpp"

#include <algorithm>

namespace mazerace::protocol::detail {
namespace {

// Bit 0 is set for a wall, and bits 1 to 8 hold the wear of the four corners.
constexpr std::uint32_t recalledBit = 1U << 9U;
constexpr std::uint32_t rowsBit = 1U << 10U;
constexpr std::uint32_t outlineBit = 1U << 11U; // Bits 0 to 4 then hold its length.
constexpr std::size_t rowsBytes = 2 * std::size_t{tilePixels};

} // namespace

std::uint32_t writeShape(const TileShape& shape, std::string& rows) {
    const std::optional<WornTile> worn = asWornTile(shape);
    if (!worn) {
        if (const Bytes outline = outlineOf(shape); outline.size() < rowsBytes) {
            rows += asText(outline);
            return outlineBit | static_cast<std::uint32_t>(outline.size());
        }
        for (const std::uint16_t row : shape) {
            rows.push_back(static_cast<char>(row & 0xffU));
            rows.push_back(static_cast<char>(row >> 8U));
        }
        return rowsBit;
    }
    std::uint32_t code = worn->wall ? 1U : 0U;
    for (std::size_t corner = 0; corner < worn->wear.size(); ++corner) {
        code |= natural(worn->wear[corner]) << (1 + 2 * corner);
    }
    return code;
}

TileShape readShape(std::uint32_t code, ByteView& rows, LimitChecker& check) {
    if (const std::size_t length = code % rowsBytes;
        (code & outlineBit) != 0 && check.require(rows.size() >= length, "tile shape")) {
        const std::optional<TileShape> shape = shapeOfOutline(rows.first(length));
        rows = rows.subspan(length);
        return check.require(shape.has_value(), "tile shape") ? *shape : solidShape;
    }
    if ((code & rowsBit) != 0 && check.require(rows.size() >= rowsBytes, "tile shape")) {
        TileShape shape{};
        for (std::uint16_t& row : shape) {
            row = static_cast<std::uint16_t>(rows[0] | rows[1] << 8U);
            rows = rows.subspan(2);
        }
        return shape;
    }
    WornTile worn{.wall = (code & 1U) != 0};
    for (std::size_t corner = 0; corner < worn.wear.size(); ++corner) {
        worn.wear[corner] = static_cast<int>((code >> (1 + 2 * corner)) & 3U);
    }
    return shapeOf(worn);
}

std::vector<Tile> writeTiles(wire::Snapshot& out, std::span<const RevealedTile> tiles, Tile mazeSize, int budgetBytes) {
    constexpr int fieldHeaderBytes = 6;
    constexpr int gapAndCodeBytes = 5;

    struct Chosen {
        int index = 0;
        Tile tile;
        std::uint32_t code = 0;
        std::string rows;
    };
    std::vector<Chosen> chosen;
    chosen.reserve(std::min(tiles.size(), maxSnapshotBytes / gapAndCodeBytes));
    int used = fieldHeaderBytes;
    for (const RevealedTile& tile : tiles) {
        std::string rows;
        const std::uint32_t code = writeShape(tile.shape, rows) | (tile.recalled ? recalledBit : 0);
        used += gapAndCodeBytes + static_cast<int>(rows.size());
        if (used > budgetBytes) {
            break;
        }
        chosen.push_back({tile.tile.y * mazeSize.x + tile.tile.x, tile.tile, code, std::move(rows)});
    }
    std::ranges::sort(chosen, {}, &Chosen::index);

    std::vector<Tile> written;
    written.reserve(chosen.size());
    int next = 0;
    for (const Chosen& each : chosen) {
        out.add_tiles(natural(each.index - next));
        out.add_tiles(each.code);
        out.mutable_tile_rows()->append(each.rows);
        next = each.index + 1;
        written.push_back(each.tile);
    }
    std::ranges::sort(written);
    return written;
}

std::vector<RevealedTile> readTiles(const wire::Snapshot& in, Tile mazeSize, LimitChecker& check) {
    std::vector<RevealedTile> tiles;
    ByteView rows = asBytes(in.tile_rows());
    check.require(in.tiles_size() % 2 == 0, "list of tiles");
    int next = 0;
    for (int at = 0; at < in.tiles_size() && check.passed(); at += 2) {
        const int index = check.upTo(std::int64_t{next} + in.tiles(at), mazeSize.x * mazeSize.y - 1, "tile");
        const std::uint32_t code = in.tiles(at + 1);
        tiles.push_back(
            {{index % mazeSize.x, index / mazeSize.x}, readShape(code, rows, check), (code & recalledBit) != 0});
        next = index + 1;
    }
    return tiles;
}

} // namespace mazerace::protocol::detail
