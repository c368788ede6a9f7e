#include "common/maze/search/Flood.hpp"

#include <algorithm>

namespace mazerace {

void Flood::forget(Tile tile) {
    m_ways->forget(tile);
    // The patches around it may have changed, and so may the links to those.
    forEachTile({5, 5}, [&](Tile offset) {
        if (const Tile affected = tile + offset - Tile{2, 2}; m_cells.contains(affected)) {
            m_cells[affected].plainLinks = 0;
        }
    });
}

std::optional<Flood::Place> Flood::placeAt(Pixel pixel) {
    const std::optional<Patch> patch = m_ways->patchAt(pixel);
    return patch ? std::optional(placeOf(*patch)) : std::nullopt;
}

Flood::Place Flood::placeOf(Patch patch) {
    const Tile tile = m_ways->tileOf(patch);
    return Place(tile, static_cast<int>(patch - m_ways->mainPatch(tile).value()));
}

bool Flood::begin(Pixel from) {
    if (++m_run == 0) {
        forEachTile(m_cells.size(), [&](Tile tile) { m_cells[tile].run = 0; });
        m_run = 1;
    }
    m_otherCells.clear();
    std::ranges::for_each(m_buckets, &std::vector<Place>::clear);
    const std::optional<Place> first = placeAt(from);
    return first && offer(*first, cellOf(*first), *first, 0) > 0;
}

/// A patch costs the same from every side, so the first way into it is the best.
int Flood::offer(Place next, Cell& cell, Place from, int total) {
    if (cell.run == m_run) {
        return 0;
    }
    cell.run = m_run;
    cell.total = total;
    cell.before = from;
    bucketOf(total).push_back(next);
    return 1;
}

int Flood::spreadFrom(Place place, int cost) {
    const unsigned sides = place.part() == 0 ? m_cells[place.tile()].plainLinks : 0;
    if (sides == 0) {
        return spreadByGraph(place, cost);
    }
    int queued = 0;
    const auto follow = [&](std::size_t side) {
        if ((sides >> side & 1U) != 0) {
            const Tile tile = place.tile() + sideSteps[side];
            queued += offer(Place(tile), m_cells[tile], place, cost + m_cells[tile].cost);
        }
    };
    follow(0); // Written out, so that each step is a constant.
    follow(1);
    follow(2);
    follow(3);
    return queued;
}

int Flood::spreadByGraph(Place place, int cost) {
    int queued = 0;
    unsigned sides = 0;
    bool plain = true;
    m_ways->forEachLink(patchOf(place), [&](Patch patch, Tile step) {
        const Place next = placeOf(patch);
        plain = plain && next.part() == 0;
        sides |= 1U << (std::ranges::find(sideSteps, step) - sideSteps.begin());
        queued += offer(next, cellOf(next), place, cost + m_cells[next.tile()].cost);
    });
    cellOf(place).plainLinks = static_cast<std::uint8_t>(plain ? sides : 0);
    return queued;
}

} // namespace mazerace
