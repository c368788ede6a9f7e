#include "common/modes/haunt/HauntLevel.hpp"

#include "common/maze/generators/Arcade.hpp"
#include "common/maze/movement/Lanes.hpp"
#include "common/modes/haunt/HauntRules.hpp"

#include <stdexcept>

namespace mazerace::haunt {
namespace {

/// Three posts, which let light through and no player.
void barGate(PixelMask& mask, Tile gate) {
    for (const int x : {2, 7, 12}) {
        forEachTile({2, 3}, [&](Tile offset) { mask.set(cornerOf(gate) + Pixel{x + offset.x, 6 + offset.y}, true); });
    }
}

} // namespace

HauntLevel buildLevel(const MatchOptions& options, int floor) {
    const int side = std::clamp(options.mazeCells.value_or(cells), fewestCells, mostCells);
    Random walls(options.seed, "haunt walls", floor);
    GeneratedMaze maze = generateArcade({.cells = side, .given = options.generatorSettings}, walls);
    const Den den = maze.den.value();
    maze.mask.joinEdges();
    barGate(maze.mask, den.door());

    const Tile start{den.door().x, den.corner.y + den.size.y + 1};
    const Tile last = maze.mask.size() - Tile{1, 1};
    HauntLevel level{
        .layout = {.mask = std::make_shared<const PixelMask>(std::move(maze.mask)),
                   .start = middleOf(start),
                   .den = den,
                   .tunnelRows = maze.tunnelRows,
                   .generator = "arcade"},
        .orbs = {middleOf({1, 3}), middleOf({last.x - 1, 3}), middleOf({1, last.y - 3}), middleOf(last - Tile{1, 3})},
        .seconds = options.timeLimitSeconds.value_or(std::max(seconds, seconds * side * side / (cells * cells)))};

    const Lanes lanes(*level.layout.mask, tuning.bodyRadiusPixels);
    const Grid<int> steps = lanes.stepsFrom(start);
    forEachTile(steps.size(), [&](Tile tile) {
        if ((steps[tile] != Lanes::unreachable) != (lanes.has(tile) && !den.contains(tile))) {
            throw std::logic_error("a generated maze cannot be cleared");
        }
        if (steps[tile] > 0) {
            (tile.x == 0 || tile.x == last.x ? level.portals : level.layout.coins).push_back(middleOf(tile));
        }
    });
    level.layout.exit = level.portals.at(0);
    return level;
}

} // namespace mazerace::haunt
