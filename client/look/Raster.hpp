// A value for each pixel of some part of the maze. It is indexed by the maze's own coordinates, so that rasters which
// cover different parts can be combined without any offsets.
#pragma once

#include "common/base/Geometry.hpp"

#include <algorithm>
#include <vector>

namespace mazerace::client {

struct Area {
    Pixel begin;
    Pixel end; ///< Just past the last column and row.

    int width() const { return end.x - begin.x; }
    int height() const { return end.y - begin.y; }
    Pixel size() const { return end - begin; }
    bool contains(Pixel at) const { return at.x >= begin.x && at.y >= begin.y && at.x < end.x && at.y < end.y; }
    Area grown(int margin) const { return {begin - Pixel{margin, margin}, end + Pixel{margin, margin}}; }

    Area overlap(const Area& other) const {
        return {{std::max(begin.x, other.begin.x), std::max(begin.y, other.begin.y)},
                {std::min(end.x, other.end.x), std::min(end.y, other.end.y)}};
    }
};

/// Gives `visit` each pixel, and its cell in each of the `rasters`, which must cover the area. That is much faster than
/// indexing them, and if `visit` captures by value the compiler can take several pixels at once.
template <typename Visit, typename... Rasters>
void forEachPixel(Area area, Visit visit, Rasters&... rasters) {
    const auto visitRow = [&](Pixel first, auto*... cells) {
        for (int x = 0; x < area.width(); ++x) {
            visit(Pixel{first.x + x, first.y}, cells[x]...);
        }
    };
    for (Pixel first = area.begin; first.y < area.end.y && area.width() > 0; ++first.y) {
        visitRow(first, &rasters[first]...);
    }
}

template <typename T>
class Raster {
public:
    Raster() = default;
    explicit Raster(Area area, const T& value = {}) { reset(area, value); }

    /// Keeps its storage, so doing this every frame allocates nothing.
    void reset(Area area, const T& value = {}) {
        m_area = area;
        m_cells.assign(static_cast<std::size_t>(area.width()) * static_cast<std::size_t>(area.height()), value);
    }

    /// The same values, for another part of the maze.
    void shift(Pixel by) { m_area = {m_area.begin + by, m_area.end + by}; }

    const Area& area() const { return m_area; }
    const T* data() const { return m_cells.data(); }

    T& operator[](Pixel at) { return m_cells[indexOf(at)]; }
    const T& operator[](Pixel at) const { return m_cells[indexOf(at)]; }
    T valueOr(Pixel at, T outside) const { return m_area.contains(at) ? (*this)[at] : outside; }

private:
    std::size_t indexOf(Pixel at) const {
        const int index = (at.y - m_area.begin.y) * m_area.width() + at.x - m_area.begin.x;
        return static_cast<std::size_t>(index);
    }

    Area m_area;
    std::vector<T> m_cells;
};

} // namespace mazerace::client
