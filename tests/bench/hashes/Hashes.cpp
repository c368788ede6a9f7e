// Prints the hashes of many mazes and matches, for scripts/compare-platforms to compare between builds.
#include "common/maze/generators/Generators.hpp"
#include "common/modes/race/RaceLevel.hpp"
#include "tests/support/BotTrial.hpp"
#include "tests/support/LayoutHash.hpp"

#include <fmt/core.h>

int main() { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace;
    using bots::Skill;
    constexpr int mazes = 1000;
    constexpr int matches = 50;
    constexpr int matchesOfOtherModes = 5;

    for (int number = 0; number < mazes; ++number) {
        const Generator& generator = generators()[static_cast<std::size_t>(number) % generators().size()];
        MatchOptions options{.seed = fmt::format("everywhere-\u00e9-{}", number),
                             .generator = std::string(generator.name),
                             .mazeCells = minMazeCells + number % 37,
                             .loopsPerMille = generator.hasDeadEnds ? std::optional(number % 11 * 100) : std::nullopt};
        Random dice(options.seed, "options");
        for (const GeneratorSetting& setting : settings::all) {
            if (setting.generator == generator.name && dice.percent(50)) {
                options.generatorSettings[std::string(setting.name)] = dice.between(setting.low, setting.high);
            }
        }
        fmt::print("maze {} {}\n", number, layoutHash(race::buildLayout(options, 1 + number % 7, number % 3)));
    }

    // The same as: mazerace-tool sim --seed everywhere --matches 50 --players expert,normal,easy,blind,wander
    for (int number = 1; number <= matches; ++number) {
        const test::Trial trial =
            test::playTrial({.seed = number == 1 ? "everywhere" : fmt::format("everywhere-{}", number)},
                            {test::skilled(Skill::Expert), test::skilled(Skill::Normal), test::skilled(Skill::Easy),
                             test::skilled(Skill::Blind), test::skilled(Skill::Wander)});
        fmt::print("match {} {}\n", number, hashOf(trial.world));
    }

    for (const std::string& mode : listedModeNames()) {
        for (int number = 1; mode != "race" && number <= matchesOfOtherModes; ++number) {
            const test::Trial trial =
                test::playTrial({.mode = mode, .seed = fmt::format("everywhere-{}", number)},
                                {test::skilled(Skill::Expert, mode), test::skilled(Skill::Easy, mode)});
            fmt::print("{} {} {}\n", mode, number, hashOf(trial.world));
        }
    }
}
