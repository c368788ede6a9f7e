#include "common/game/spelunk/Tomb.hpp"

#include "common/game/spelunk/SpelunkRules.hpp"
#include "common/maze/Pyramid.hpp"
#include "common/maze/Reach.hpp"

#include <stdexcept>

namespace mazerace::spelunk {
namespace {

void proveInOrder(const Tomb& tomb) {
    const Layout& layout = tomb.layout;
    PixelMask mask = *layout.mask;
    for (std::size_t held = layout.coins.size(); held-- > 0;) {
        if (held < tomb.doors.size()) {
            fillIn(mask, tomb.doors[held].barrierAt(positionOf(layout.doors[held])));
        }
        const Reach reach(mask, Footprint(tuning.bodyRadiusPixels), layout.start);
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

Tomb buildTomb(const MatchOptions& options) {
    const int rows = std::max(options.mazeCells.value_or(cells), fewestPyramidCells);
    Random walls(options.seed, "spelunk walls", 1);
    GeneratorOptions shape{rows, options.loopsPerMille.value_or(loopsPerMille), options.generatorSettings};
    shape.given.emplace(settings::branching.name, branchingPerMille);
    Pyramid pyramid = generatePyramid(shape, walls);

    Tomb tomb{{.mask = std::make_shared<const PixelMask>(std::move(pyramid.mask)),
               .start = middleOf(pyramid.start),
               .exit = middleOf(pyramid.apex),
               .generator = "spelunker"}};
    for (const Pyramid::Gate& gate : pyramid.gates) {
        tomb.layout.coins.push_back(middleOf(pyramid.halls.at(tomb.doors.size())));
        tomb.layout.doors.push_back(middleOf(gate.middle));
        tomb.doors.push_back({static_cast<int>(tomb.doors.size()), gate.upright, pyramidTunnelTiles * tilePixels / 2});
    }
    tomb.layout.coins.push_back(middleOf(pyramid.vault));

    Random(options.seed, "spelunk drones", 1).shuffle(pyramid.straights);
    for (const auto& [from, to] : pyramid.straights) {
        if (std::ssize(tomb.beats) < std::min(rows * rows / cellsPerDrone, mostDrones)) {
            tomb.beats.emplace_back(middleOf(from), middleOf(to));
        }
    }
    proveInOrder(tomb);
    return tomb;
}

} // namespace mazerace::spelunk
