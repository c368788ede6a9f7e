#pragma once

#include "common/base/Geometry.hpp"

#include <cstddef>
#include <vector>

namespace mazerace {

/// A value for each tile. Use std::uint8_t for flags: std::vector<bool> has no references to give.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Tile size, const T& value = {})
        : m_size(size), m_cells(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), value) {}

    Tile size() const { return m_size; }
    bool contains(Tile tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < m_size.x && tile.y < m_size.y; }

    T& operator[](Tile tile) { return m_cells[indexOf(tile)]; }
    const T& operator[](Tile tile) const { return m_cells[indexOf(tile)]; }

    /// The value at a tile that may lie outside.
    T valueOr(Tile tile, T outside) const { return contains(tile) ? (*this)[tile] : outside; }

private:
    std::size_t indexOf(Tile tile) const {
        return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(m_size.x) + static_cast<std::size_t>(tile.x);
    }

    Tile m_size;
    std::vector<T> m_cells;
};

/// Visits every tile of a grid of this size, row by row.
template <typename Visit>
void forEachTile(Tile size, const Visit& visit) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            visit(Tile{x, y});
        }
    }
}

} // namespace mazerace
