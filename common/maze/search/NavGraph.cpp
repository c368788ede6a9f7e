#include "common/maze/search/NavGraph.hpp"

#include <algorithm>
#include <deque>

namespace mazerace {
namespace {

constexpr Pixel tileMiddle{tilePixels / 2, tilePixels / 2};

/// True of most rooms, and much quicker than a flood: each row is one run, which touches the run above.
bool plainlyJoined(const TileShape& room) {
    unsigned above = 0;
    bool begun = false;
    for (const unsigned row : room) {
        const bool oneRun = (row & (row + (row & (0U - row)))) == 0;
        if (!oneRun || (row != 0 && begun && (row & above) == 0)) {
            return false;
        }
        begun = begun || row != 0;
        above = row;
    }
    return true;
}

TileShape partAround(Pixel pixel, const TileShape& room) {
    if (plainlyJoined(room)) {
        return room;
    }
    TileShape part = shapeOfPixel(pixel);
    spread(part, room);
    return part;
}

/// In the order of sideSteps.
std::array<std::uint16_t, 4> edgesOf(const TileShape& part) {
    unsigned left = 0;
    unsigned right = 0;
    for (std::size_t y = 0; y < part.size(); ++y) {
        left |= (part[y] & 1U) << y;
        right |= (unsigned{part[y]} >> (tilePixels - 1U)) << y;
    }
    return {static_cast<std::uint16_t>(right), part.back(), static_cast<std::uint16_t>(left), part.front()};
}

} // namespace

const TileShape& NavGraph::room(Tile tile) {
    Room& cached = cachedRoom(tile);
    if (cached.tile != tile) {
        cached = {tile, m_body.roomIn(*m_mask, tile)};
    }
    return cached.pixels;
}

NavGraph::Slots NavGraph::survey(Tile tile) {
    // New patches go on the end, and then into the tile's old slots if there are enough.
    const std::size_t end = m_patches.size();
    for (TileShape rest = room(tile); rest != openShape;) {
        const Pixel anchor = nearestPixel(rest, tileMiddle);
        const TileShape part = partAround(anchor, rest);
        const Pixel place = cornerOf(tile) + anchor;
        m_patches.push_back({static_cast<std::uint16_t>(place.x), static_cast<std::uint16_t>(place.y), edgesOf(part)});
        for (std::size_t y = 0; y < rest.size(); ++y) {
            rest[y] ^= part[y];
        }
    }
    Slots& slots = m_tiles[tile];
    slots.count = static_cast<std::uint8_t>(m_patches.size() - end);
    slots.known = true;
    if (slots.count > slots.capacity) {
        slots.first = static_cast<std::uint32_t>(end);
        slots.capacity = slots.count;
    } else {
        std::copy(m_patches.end() - slots.count, m_patches.end(), m_patches.begin() + slots.first);
        m_patches.resize(end);
    }
    return slots;
}

TileShape NavGraph::pixelsOf(Patch patch) {
    return partAround(anchorOf(patch), room(tileOf(patch)));
}

std::optional<Patch> NavGraph::patchAt(Pixel pixel) {
    const Slots slots = slotsOf(mazerace::tileOf(pixel));
    if (slots.count == 0 || (anchorOf(slots.first) != pixel && !canStand(pixel))) {
        return std::nullopt;
    }
    Patch patch = slots.first;
    while (patch + 1 < slots.first + slots.count && !hasPixel(pixelsOf(patch), pixel)) {
        ++patch;
    }
    return patch;
}

std::optional<Patch> NavGraph::mainPatch(Tile tile) {
    const Slots slots = slotsOf(tile);
    return slots.count > 0 ? std::optional<Patch>(slots.first) : std::nullopt;
}

bool NavGraph::linked(Patch from, Patch to) {
    bool found = false;
    forEachLink(from, [&](Patch next, Tile /*step*/) { found = found || next == to; });
    return found;
}

int NavGraph::linkCount(Patch patch) {
    int count = 0;
    forEachLink(patch, [&](Patch /*next*/, Tile /*step*/) { ++count; });
    return count;
}

void NavGraph::forget(Tile tile) {
    forEachTile({3, 3}, [&](Tile offset) {
        const Tile affected = tile + offset - Tile{1, 1};
        cachedRoom(affected).tile.reset();
        if (m_tiles.contains(affected)) {
            m_tiles[affected].known = false;
        }
    });
}

NavGraph::Steps NavGraph::stepsFrom(Pixel origin) {
    Steps steps(unreachable);
    std::deque<Patch> queue;
    if (const std::optional<Patch> first = patchAt(origin)) {
        steps[*first] = 0;
        queue.push_back(*first);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const int further = steps[queue.front()] + 1;
        forEachLink(queue.front(), [&](Patch next, Tile /*step*/) {
            if (steps[next] == unreachable) {
                steps[next] = further;
                queue.push_back(next);
            }
        });
    }
    return steps;
}

int NavGraph::stepsAt(const Steps& steps, Pixel pixel) {
    const std::optional<Patch> patch = patchAt(pixel);
    return patch ? steps[*patch] : unreachable;
}

int NavGraph::stepsAt(const Steps& steps, Tile tile) {
    int fewest = unreachable;
    forEachPatch(tile, [&](Patch patch) {
        if (steps[patch] != unreachable && (fewest == unreachable || steps[patch] < fewest)) {
            fewest = steps[patch];
        }
    });
    return fewest;
}

} // namespace mazerace
