#include "common/modes/race/RaceRules.hpp"

#include <algorithm>

namespace mazerace::race {

FloorRules floorRules(const MatchOptions& options, int floor) {
    const int listed = std::min(floor, static_cast<int>(firstFloors.size()));
    const int deeper = floor - listed;
    FloorRules rules = firstFloors.at(static_cast<std::size_t>(listed - 1));
    rules.cells = std::min(rules.cells + deeper * deeperStep.cells, deepest.cells);
    rules.quota = std::min(rules.quota + deeper * deeperStep.quota, deepest.quota);
    rules.seconds = std::max(rules.seconds + deeper * deeperStep.seconds, deepest.seconds);
    rules.spikes = std::min(rules.spikes + deeper * deeperStep.spikes, deepest.spikes);

    if (options.mazeCells) {
        const auto byArea = [&](int amount) {
            return amount * *options.mazeCells * *options.mazeCells / (rules.cells * rules.cells);
        };
        rules.seconds = std::clamp(byArea(rules.seconds), rules.seconds, maxTimeLimitSeconds);
        rules.spikes = std::min(byArea(rules.spikes), deepest.spikes);
        rules.cells = *options.mazeCells;
    }
    if (const std::optional<int> width = givenValue(options.generatorSettings, settings::tunnelWidth)) {
        rules.seconds =
            std::min(rules.seconds * (*width + 1) / 2, maxTimeLimitSeconds); // Cells are that much further apart.
    }
    rules.seconds = options.timeLimitSeconds.value_or(rules.seconds);
    return rules;
}

} // namespace mazerace::race
