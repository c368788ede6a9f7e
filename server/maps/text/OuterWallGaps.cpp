#include "server/maps/text/OuterWallGaps.hpp"

#include <algorithm>

namespace mazerace::maps::text {
namespace {

/// The least rectangle that holds every wall.
struct TileBounds {
    Tile first{maxMazeTiles, maxMazeTiles};
    Tile last{-1, -1};

    explicit TileBounds(const PixelMask& mask) {
        forEachTile(mask.size(), [&](Tile tile) {
            if (mask.solid(middleOf(tile))) {
                first = {std::min(first.x, tile.x), std::min(first.y, tile.y)};
                last = {std::max(last.x, tile.x), std::max(last.y, tile.y)};
            }
        });
    }

    Tile nearestTo(Tile tile) const {
        return {std::clamp(tile.x, first.x, last.x), std::clamp(tile.y, first.y, last.y)};
    }
};

using WallGap = std::vector<Tile>;

std::vector<WallGap> openingsOf(const PixelMask& mask, const TileBounds& bounds) {
    struct Side {
        Tile corner;
        Tile along;
        Tile inward;
    };
    const auto [first, last] = bounds;
    std::vector<WallGap> openings;
    for (const Side& side : {Side{first, {1, 0}, {0, 1}}, Side{first, {0, 1}, {1, 0}}, Side{last, {-1, 0}, {0, -1}},
                             Side{last, {0, -1}, {-1, 0}}}) {
        for (Tile tile = side.corner + side.along; bounds.nearestTo(tile + side.along) == tile + side.along;
             tile = tile + side.along) {
            if (mask.solid(middleOf(tile)) || mask.solid(middleOf(tile + side.inward))) {
                continue;
            }
            if (openings.empty() || openings.back().back() + side.along != tile) {
                openings.emplace_back();
            }
            openings.back().push_back(tile);
        }
    }
    return openings;
}

} // namespace

void takeEndsFromOpenings(Draft& draft) {
    std::vector<Pixel> given = draft.starts;
    given.insert(given.end(), draft.exits.begin(), draft.exits.end());
    const TileBounds bounds(draft.mask);
    if ((!draft.starts.empty() && !draft.exits.empty()) || bounds.last.x - bounds.first.x < 2 ||
        bounds.last.y - bounds.first.y < 2) {
        return;
    }
    std::vector<Place> free;
    for (const WallGap& opening : openingsOf(draft.mask, bounds)) {
        const auto holdsAnEnd = [&](Tile tile) {
            return std::ranges::any_of(given,
                                       [&](Pixel end) { return within(bounds.nearestTo(tileOf(end)), tile, 1); });
        };
        if (std::ranges::none_of(opening, holdsAnEnd)) {
            free.push_back({opening[opening.size() / 2].x, opening[opening.size() / 2].y});
        }
    }
    std::ranges::sort(free, {}, [](Place place) { return std::pair(place.y, place.x); });
    if (free.size() != (given.empty() ? 2U : 1U)) {
        const std::string doubt = free.empty() ? "" : describeOpenings(free) + ", so ";
        draft.startAdvice.insert(0, doubt);
        draft.exitAdvice.insert(0, doubt);
        return;
    }
    if (draft.starts.empty()) {
        draft.starts = {middleOf({free.front().x, free.front().y})};
    }
    if (draft.exits.empty()) {
        draft.exits = {middleOf({free.back().x, free.back().y})};
    }

    // Or the indent of a pasted maze would be a way round it.
    forEachTile(draft.mask.size(), [&](Tile tile) {
        if (given.empty() && bounds.nearestTo(tile) != tile) {
            draft.mask.setShape(tile, solidShape);
        }
    });
}

} // namespace mazerace::maps::text
