// A value for each pixel of a picture, and the walks over such pixels that the reader's steps share.
#pragma once

#include "server/maps/MapDraft.hpp"

#include <algorithm>
#include <deque>

namespace mazerace::maps::picture {

/// From `low` up to, but not including, `high`.
struct PixelBox {
    Place low;
    Place high;

    static PixelBox around(Place place) { return {place, place + Place{1, 1}}; }

    Place size() const { return high - low; }
    Place centre() const { return (low + high) / 2; }
    int extent() const { return std::max(size().x, size().y); }
    bool contains(Place place) const {
        return place.x >= low.x && place.y >= low.y && place.x < high.x && place.y < high.y;
    }
    Place nearestTo(Place place) const {
        return {std::clamp(place.x, low.x, high.x - 1), std::clamp(place.y, low.y, high.y - 1)};
    }
    bool contains(const PixelBox& other) const { return contains(other.low) && contains(other.high - Place{1, 1}); }

    /// Its outermost row or column on one side.
    PixelBox edge(Place side) const {
        return {{side.x > 0 ? high.x - 1 : low.x, side.y > 0 ? high.y - 1 : low.y},
                {side.x < 0 ? low.x + 1 : high.x, side.y < 0 ? low.y + 1 : high.y}};
    }
    PixelBox grown(int by) const { return {low - Place{by, by}, high + Place{by, by}}; }
    void include(const PixelBox& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
};

constexpr std::array<Place, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Row by row.
template <typename Visit>
void forEachPlace(const PixelBox& box, const Visit& visit) {
    for (int y = box.low.y; y < box.high.y; ++y) {
        for (int x = box.low.x; x < box.high.x; ++x) {
            visit(Place{x, y});
        }
    }
}

/// Calls `visit(first, step)` for the rows and the columns of the box, or for an even sample if there are many.
template <typename Visit>
void forEachSampledLine(const PixelBox& box, const Visit& visit) {
    constexpr int mostLines = 700;
    for (int y = box.low.y; y < box.high.y; y += 1 + box.size().y / mostLines) {
        visit(Place{box.low.x, y}, Place{1, 0});
    }
    for (int x = box.low.x; x < box.high.x; x += 1 + box.size().x / mostLines) {
        visit(Place{x, box.low.y}, Place{0, 1});
    }
}

template <typename T>
class PixelGrid {
public:
    PixelGrid() = default;
    explicit PixelGrid(const PixelBox& box) : m_box(box), m_cells(Tile{box.size().x, box.size().y}, T()) {}

    const PixelBox& box() const { return m_box; }

    T& operator[](Place place) { return m_cells[Tile{place.x - m_box.low.x, place.y - m_box.low.y}]; }
    const T& operator[](Place place) const { return m_cells[Tile{place.x - m_box.low.x, place.y - m_box.low.y}]; }

private:
    PixelBox m_box;
    Grid<T> m_cells;
};

enum class Joined { BySides, ByCorners };

/// Calls `take` once for each place that is joined to the seed through places that are `wanted`. Taking a place must
/// make it unwanted.
template <typename Wanted, typename Take>
void flood(const PixelBox& box, Place seed, Joined joined, const Wanted& wanted, const Take& take) {
    const auto open = [&](int x, int y) { return x >= box.low.x && x < box.high.x && wanted(Place{x, y}); };
    const int reach = joined == Joined::ByCorners ? 1 : 0;
    for (std::deque<Place> seeds{seed}; !seeds.empty(); seeds.pop_front()) {
        auto [left, y] = seeds.front();
        if (!open(left, y)) {
            continue;
        }
        while (open(left - 1, y)) {
            --left;
        }
        int right = left;
        for (; open(right, y); ++right) {
            take(Place{right, y});
        }
        for (const int row : {y - 1, y + 1}) {
            bool inRun = false;
            for (int x = left - reach; row >= box.low.y && row < box.high.y && x < right + reach; ++x) {
                const bool here = open(x, row);
                if (here && !inRun) {
                    seeds.push_back({x, row});
                }
                inRun = here;
            }
        }
    }
}

/// What is known of some places without keeping them.
class Tally {
public:
    void add(Place place) {
        m_box = m_count == 0 ? PixelBox::around(place) : m_box;
        m_box.include(PixelBox::around(place));
        m_sumX += place.x;
        m_sumY += place.y;
        ++m_count;
    }

    std::int64_t count() const { return m_count; }
    const PixelBox& box() const { return m_box; }

    /// Of at least one place, none of them left of or above 0,0.
    Place middle() const {
        return {static_cast<int>((m_sumX + m_count / 2) / m_count), static_cast<int>((m_sumY + m_count / 2) / m_count)};
    }

private:
    PixelBox m_box;
    std::int64_t m_sumX = 0;
    std::int64_t m_sumY = 0;
    std::int64_t m_count = 0;
};

} // namespace mazerace::maps::picture
