#include "common/bots/TorchlightFilter.hpp"

#include "common/maze/LineOfSight.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace::bots {
namespace {

constexpr int recastPixels = 3; ///< Rays are dear, so they are cast again only after a longer move than this.

/// Whether a ray gets to the floor along one side of a tile, which shows that side.
bool lightsSide(const PixelMask& mask, Pixel eye, int radius, Tile tile, Tile side) {
    const auto coordinate = [](int step, int along) {
        const int outside = step > 0 ? tilePixels : -1;
        return step == 0 ? along : outside;
    };
    return std::ranges::any_of(std::array{0, 5, 10, tilePixels - 1}, [&](int along) {
        const Pixel floor = cornerOf(tile) + Pixel{coordinate(side.x, along), coordinate(side.y, along)};
        return within(floor, eye, radius) && !mask.solid(floor) && rayArrives(mask, eye, floor);
    });
}

} // namespace

void TorchlightFilter::shine(const View& view, const std::shared_ptr<const KnownMaze>& told) {
    if (m_told != told) {
        m_told = told;
        m_lit = m_atlas.enter(view);
        m_tilesRead = 0;
        m_dark.clear();
    }
    const bool flooded = view.floodlit(view.position);
    if (m_tilesRead == told->tiles().size() && within(pixelOf(view.position), m_castFrom, recastPixels) && !flooded) {
        return;
    }
    m_castFrom = pixelOf(view.position);
    for (; m_tilesRead < told->tiles().size(); ++m_tilesRead) {
        if (const Tile tile = told->tiles()[m_tilesRead]; told->recalled(tile)) {
            m_lit->reveal({tile, told->mask().shape(tile)});
        } else if (!m_lit->knows(tile)) {
            m_dark.push_back(tile);
        }
    }
    const auto lightIfReached = [&](Tile tile) {
        const bool reached = (flooded && view.floodlit(centreOf(tile))) || reaches(tile, view);
        if (reached) {
            m_lit->reveal({tile, told->mask().shape(tile)});
        }
        return reached;
    };
    while (std::erase_if(m_dark, lightIfReached) > 0) { // Each that is lit may let the light on to another.
    }
}

bool TorchlightFilter::reaches(Tile tile, const View& view) const {
    const Vec centre = view.lap().nearest(centreOf(tile), view.position);
    if (!within(centre, view.position, view.torchRadius() + tileUnits)) {
        return false;
    }
    // Light seeps a tile deep into walls. So no wall is touched before it is lit, and nobody pushes on into one.
    const Tile offset = tileOf(centre) - tileOf(view.position);
    if (std::abs(offset.x) <= 1 && std::abs(offset.y) <= 1) {
        return true;
    }
    return std::ranges::any_of(sideSteps, [&](Tile side) {
        return m_lit->knows(tile + side) &&
               lightsSide(m_told->mask(), m_castFrom, view.torchRadius() / pixelUnits, tileOf(centre), side);
    });
}

bool TorchlightFilter::lights(const Thing& thing, const View& view) const {
    if (!typeOf(thing.kind).moves) {
        return m_lit->knows(tileOf(thing.position));
    }
    const Vec place = view.lap().nearest(thing.position, view.position);
    return view.floodlit(place) || (within(place, view.position, view.torchRadius()) &&
                                    rayArrives(m_told->mask(), pixelOf(view.position), pixelOf(place)));
}

} // namespace mazerace::bots
