#include "common/modes/race/RaceLevel.hpp"
#include "common/sim/ObjectPlacer.hpp"

#include <algorithm>

namespace mazerace::race {

FloorPlan planMapFloor(const MatchOptions& options, int floor) {
    const std::shared_ptr<const Map>& map = options.map.value().content;
    MazeLayout layout{{map, &map->mask}, map->start, map->exit, map->coins, map->teleporters, {}, map->lamps};

    NavGraph ways(map->mask, body);
    const NavGraph::Steps fromStart = ways.stepsFrom(map->start);
    const NavGraph::Steps toExit = ways.stepsFrom(map->exit);
    const int route = ways.stepsAt(fromStart, map->exit);
    const auto nearTeleporter = [&](Pixel place) {
        return std::ranges::any_of(map->teleporters, [&](Pixel pad) { return within(pad, place, tilePixels); });
    };
    int reachable = 0;
    std::vector<Pixel> places;
    forEachTile(map->mask.size(), [&](Tile tile) {
        ways.forEachPatch(tile, [&](Patch patch) {
            reachable += fromStart[patch] != NavGraph::unreachable ? 1 : 0;
            const int detour = (fromStart[patch] + toExit[patch] - route) / 2;
            const bool pastExit = fromStart[patch] == route + toExit[patch];
            if (toExit[patch] > 1 && detour <= mapRules.longestDetourSteps && !pastExit &&
                !nearTeleporter(ways.anchorOf(patch))) {
                places.push_back(ways.anchorOf(patch));
            }
        });
    });

    if (layout.coins.empty()) {
        Random objects(options.seed, "objects", floor, 0);
        objects.shuffle(places);
        const auto room = static_cast<int>(places.size());
        const int wanted = std::max(objects.between(fewestCoins, mostCoins), room / mapRules.tilesPerCoin);
        const int count = std::min({wanted, room / mapRules.fewestTilesPerCoin, static_cast<int>(Map::maxCoins)});
        layout.coins =
            ObjectPlacer(ways, map->start, std::move(places)).scatter(count, squareRoot(room / std::max(count, 1)) / 2);
    }

    FloorRules rules = floorRules(options, floor);
    rules.quota = std::min((static_cast<int>(layout.coins.size()) + 1) / 2, fewestCoins);
    const int seconds = mapRules.baseSeconds + (reachable + 2 * route) / mapRules.tilesPerSecond;
    rules.seconds = options.timeLimitSeconds.value_or(std::clamp(seconds, mapRules.leastSeconds, maxTimeLimitSeconds));
    FloorPlan plan{rules, options.floors, {std::move(layout)}};

    // The other mazes are about as long as the map, so that a teleporter is still a choice.
    MatchOptions beyond = options;
    beyond.mazeCells = options.mazeCells.value_or(
        std::clamp(route / mapRules.routeStepsPerCell, firstFloors.front().cells, mapRules.mostCells));
    for (int maze = 1; maze < mazesPerFloor && !map->teleporters.empty(); ++maze) {
        plan.mazes.push_back(buildLayout(beyond, floor, maze));
    }
    return plan;
}

} // namespace mazerace::race
