#include "common/modes/spelunk/SpelunkLevel.hpp"

#include "common/maze/generators/Pyramid.hpp"
#include "common/maze/search/Reachability.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"

#include <stdexcept>

namespace mazerace::spelunk {
namespace {

void proveInOrder(const SpelunkLevel& level) {
    const MazeLayout& layout = level.layout;
    PixelMask mask = *layout.mask;
    for (std::size_t held = layout.coins.size(); held-- > 0;) {
        if (held < level.doors.size()) {
            fillIn(mask, level.doors[held].barrierAt(positionOf(layout.doors[held])));
        }
        const Reachability reach(mask, CollisionDisc(tuning.bodyRadiusPixels), layout.start);
        const bool early = held + 1 < layout.coins.size() && reach.includes(layout.coins[held + 1]);
        if (early || !reach.includes(layout.coins[held]) || !reach.includes(layout.exit)) {
            throw std::logic_error("a generated pyramid cannot be completed in order");
        }
    }
}

} // namespace

int secondsFor(const MatchOptions& options) {
    const int rows = options.mazeCells.value_or(cells);
    return options.timeLimitSeconds.value_or(
        std::clamp(seconds * rows * rows / (cells * cells), seconds, maxTimeLimitSeconds));
}

SpelunkLevel buildLevel(const MatchOptions& options) {
    const int rows = std::max(options.mazeCells.value_or(cells), fewestPyramidCells);
    Random walls(options.seed, "spelunk walls", 1);
    GeneratorOptions shape{rows, options.loopsPerMille.value_or(loopsPerMille), options.generatorSettings};
    shape.given.emplace(settings::branching.name, branchingPerMille);
    Pyramid pyramid = generatePyramid(shape, walls);

    SpelunkLevel level{{.mask = std::make_shared<const PixelMask>(std::move(pyramid.mask)),
                        .start = middleOf(pyramid.start),
                        .exit = middleOf(pyramid.apex),
                        .generator = "spelunker"}};
    for (const Pyramid::Gate& gate : pyramid.gates) {
        level.layout.coins.push_back(middleOf(pyramid.halls.at(level.doors.size())));
        level.layout.doors.push_back(middleOf(gate.middle));
        level.doors.push_back(
            {static_cast<int>(level.doors.size()), gate.upright, pyramidTunnelTiles * tilePixels / 2});
    }
    level.layout.coins.push_back(middleOf(pyramid.vault));

    Random(options.seed, "spelunk drones", 1).shuffle(pyramid.straights);
    for (const auto& [from, to] : pyramid.straights) {
        if (std::ssize(level.beats) < std::min(rows * rows / cellsPerDrone, mostDrones)) {
            level.beats.emplace_back(middleOf(from), middleOf(to));
        }
    }
    proveInOrder(level);
    return level;
}

} // namespace mazerace::spelunk
