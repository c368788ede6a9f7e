#include "common/modes/race/RaceLevel.hpp"

#include "common/features/items/ItemPlacement.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/maze/search/NavGraph.hpp"
#include "common/maze/search/Reachability.hpp"
#include "common/sim/ObjectPlacer.hpp"

#include <stdexcept>

namespace mazerace::race {
namespace {

std::vector<Pixel> shuffledMiddles(NavGraph& ways, const MazeLayout& layout, Random& random) {
    std::vector<Pixel> places;
    forEachTile(layout.mask->size(), [&](Tile tile) {
        if (ways.canStand(middleOf(tile)) && !(layout.den && layout.den->contains(tile))) {
            places.push_back(middleOf(tile));
        }
    });
    random.shuffle(places);
    return places;
}

void proveCompletable(const MazeLayout& layout) {
    const Reachability reach(*layout.mask, body, layout.start);
    const auto reached = [&](Pixel place) { return reach.includes(place); };
    if (std::ssize(layout.coins) < fewestCoins || layout.teleporters.empty() || !reached(layout.exit) ||
        !std::ranges::all_of(layout.coins, reached) || !std::ranges::all_of(layout.teleporters, reached)) {
        throw std::logic_error("a generated maze cannot be completed");
    }
}

} // namespace

std::string generatorOf(const MatchOptions& options, int floor, int maze) {
    constexpr int cycle = static_cast<int>(floorGenerators.size()) - firstCycledFloor + 1;
    const int row = floor < firstCycledFloor ? floor : firstCycledFloor + (floor - firstCycledFloor) % cycle;
    return options.generator.value_or(
        std::string(floorGenerators.at(static_cast<std::size_t>(row - 1)).at(static_cast<std::size_t>(maze))));
}

MazeLayout buildLayout(const MatchOptions& options, int floor, int maze) {
    const FloorRules rules = floorRules(options, floor);
    const Generator* generator = findGenerator(generatorOf(options, floor, maze));
    if (generator == nullptr) {
        throw std::invalid_argument("there is no generator called " + generatorOf(options, floor, maze));
    }

    Random walls(options.seed, "walls", floor, maze);
    GeneratedMaze generated = generator->generate(
        {rules.cells, options.loopsPerMille.value_or(loopsPerMille), options.generatorSettings}, walls);
    MazeLayout layout;
    layout.mask = std::make_shared<const PixelMask>(std::move(generated.mask));
    layout.den = generated.den;
    layout.generator = generator->name;
    layout.tunnelRows = generated.tunnelRows;

    Random objects(options.seed, "objects", floor, maze);
    NavGraph ways(*layout.mask, body);
    std::vector<Pixel> places = shuffledMiddles(ways, layout, objects);
    layout.start = places.at(0);
    ObjectPlacer placer(ways, layout.start, std::move(places));
    const int span = layout.mask->size().y; // A pyramid is wider, but has no more room than a square as high.
    layout.exit = placer.placeExit(maze == 0 ? firstExit : laterExits);
    layout.teleporters = placer.scatter(objects.between(1, mostTeleporters), span / 2);
    layout.coins = placer.scatter(objects.between(fewestCoins, mostCoins), span / 6);
    for (const Pixel place : placer.scatterInCorridors(rules.spikes, 3)) {
        layout.traps.push_back({place, objects.below(tuning.spikePeriodTicks)});
    }
    proveCompletable(layout);
    return layout;
}

FloorPlan planFloor(const MatchOptions& options, int floor) {
    FloorPlan plan = options.map ? planMapFloor(options, floor) : FloorPlan{floorRules(options, floor), options.floors};
    for (int maze = 0; maze < mazesPerFloor && !options.map; ++maze) {
        plan.mazes.push_back(buildLayout(options, floor, maze));
    }
    for (int maze = 0; maze < std::ssize(plan.mazes) && options.items; ++maze) {
        items::placeGemAndChests(plan.mazes[static_cast<std::size_t>(maze)], body,
                                 Random(options.seed, "items", floor, maze));
    }
    return plan;
}

} // namespace mazerace::race
