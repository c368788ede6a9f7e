// What must hold of a map that was read, whatever its format.
#pragma once

#include "common/modes/race/RaceRules.hpp"
#include "server/maps/PlayabilityCheck.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::test {

/// Checking a larger one finds nothing new, and slowly.
constexpr int mostTilesChecked = 48 * 48;

inline void checkDraft(maps::Draft& draft) {
    const Tile size = draft.mask.size();
    require(maps::requireMapSize(size.x, size.y).has_value(), "a map is within the limit");
    require(draft.wallTiles.size() == size || draft.wallTiles.size() == Tile{}, "wall tiles match the mask");
    for (const Lamp& lamp : draft.lamps) {
        require(draft.mask.contains(tileOf(lamp.place)), "a light is on the map");
        require(lamp.radius >= 1 && lamp.radius <= Lamp::largestRadius && lamp.colour <= 0xffffff, "a light is valid");
    }
    require(!draft.board || std::ssize(draft.board->tiles) == std::int64_t{size.x} * size.y, "a board has every tile");
    if (size.x * size.y > mostTilesChecked) {
        return;
    }
    const maps::CheckReport checkup = maps::checkMap(draft, race::body);
    for (const maps::Problem& problem : checkup.problems) {
        requireOneLine(problem.message);
    }
    if (checkup.problems.empty()) {
        require(draft.starts.size() == 1 && draft.exits.size() == 1, "a playable map has a start and an exit");
        for (const auto& places : {draft.starts, draft.exits, draft.coins, draft.teleporters}) {
            for (const Pixel place : places) {
                require(race::body.fits(draft.mask, place), "a racer fits at each mark");
            }
        }
    }
}

} // namespace mazerace::test
