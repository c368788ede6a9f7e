#include "common/protocol/detail/Tiles.hpp"

#include "common/maze/Corners.hpp"

#include <algorithm>

namespace mazerace::protocol::detail {
namespace {

// Bit 0 is set for a wall, and bits 1 to 8 hold the wear of the four corners.
constexpr std::uint32_t recalledBit = 1U << 9U;
constexpr std::uint32_t rowsBit = 1U << 10U;
constexpr std::size_t rowsBytes = 2 * std::size_t{tilePixels};

std::uint32_t codeOf(const RevealedTile& tile) {
    const std::optional<WornTile> worn = asWornTile(tile.shape);
    std::uint32_t code = tile.recalled ? recalledBit : 0;
    if (!worn) {
        return code | rowsBit;
    }
    for (std::size_t corner = 0; corner < worn->wear.size(); ++corner) {
        code |= natural(worn->wear[corner]) << (1 + 2 * corner);
    }
    return code | (worn->wall ? 1U : 0U);
}

TileShape wornShape(std::uint32_t code) {
    WornTile worn{.wall = (code & 1U) != 0};
    for (std::size_t corner = 0; corner < worn.wear.size(); ++corner) {
        worn.wear[corner] = static_cast<int>((code >> (1 + 2 * corner)) & 3U);
    }
    return shapeOf(worn);
}

} // namespace

std::vector<Tile> writeTiles(wire::Snapshot& out, std::span<const RevealedTile> tiles, Tile mazeSize, int budgetBytes) {
    constexpr int fieldHeaderBytes = 6;
    constexpr int gapAndCodeBytes = 5;

    struct Entry {
        int index;
        std::uint32_t code;
        const RevealedTile* tile;
    };
    std::vector<Entry> entries;
    int used = fieldHeaderBytes;
    for (const RevealedTile& tile : tiles) {
        const std::uint32_t code = codeOf(tile);
        used += gapAndCodeBytes + ((code & rowsBit) != 0 ? static_cast<int>(rowsBytes) : 0);
        if (used > budgetBytes) {
            break;
        }
        entries.push_back({tile.tile.y * mazeSize.x + tile.tile.x, code, &tile});
    }
    std::ranges::sort(entries, {}, &Entry::index);

    std::vector<Tile> written;
    int next = 0;
    for (const Entry& entry : entries) {
        out.add_tiles(natural(entry.index - next));
        out.add_tiles(entry.code);
        next = entry.index + 1;
        if ((entry.code & rowsBit) != 0) {
            for (const std::uint16_t row : entry.tile->shape) {
                out.mutable_tile_rows()->push_back(static_cast<char>(row & 0xffU));
                out.mutable_tile_rows()->push_back(static_cast<char>(row >> 8U));
            }
        }
        written.push_back(entry.tile->tile);
    }
    std::ranges::sort(written);
    return written;
}

std::vector<RevealedTile> readTiles(const wire::Snapshot& in, Tile mazeSize, Checker& check) {
    std::vector<RevealedTile> tiles;
    ByteView rows = asBytes(in.tile_rows());
    check.require(in.tiles_size() % 2 == 0, "list of tiles");
    int next = 0;
    for (int at = 0; at < in.tiles_size() && check.passed(); at += 2) {
        const int index = check.upTo(std::int64_t{next} + in.tiles(at), mazeSize.x * mazeSize.y - 1, "tile");
        const std::uint32_t code = in.tiles(at + 1);
        next = index + 1;
        RevealedTile tile{{index % mazeSize.x, index / mazeSize.x}, wornShape(code), (code & recalledBit) != 0};
        if ((code & rowsBit) != 0 && check.require(rows.size() >= rowsBytes, "tile shape")) {
            for (std::uint16_t& row : tile.shape) {
                row = static_cast<std::uint16_t>(rows[0] | rows[1] << 8U);
                rows = rows.subspan(2);
            }
        }
        tiles.push_back(tile);
    }
    return tiles;
}

} // namespace mazerace::protocol::detail
