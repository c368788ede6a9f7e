// Prints the sizes in docs/figures.md: five-floor matches of eight racers, steered in different ways.
#include "common/replay/Verify.hpp"
#include "tests/support/Recordings.hpp"

#include <fmt/core.h>

namespace mazerace::test {
namespace {

constexpr int matchesMeasured = 10;
constexpr std::size_t targetBytes = 500'000;

/// The same runs with a stick that never rests, which is the most that inputs can cost.
Bytes withShakyHands(const replay::Replay& steady, Random& random) {
    const replay::GhostRace race = replay::ghostRaceOf(steady).value();
    server::Match match = botMatch(race.options, {});
    for (replay::Ghost ghost : race.ghosts) {
        for (std::vector<Input>& floor : ghost.floors) {
            for (Input& input : floor) {
                input = Input::clamped(input.x + random.between(-3, 3), input.y + random.between(-3, 3));
            }
        }
        match.addGhost(ghost.who, std::make_shared<const replay::Ghost>(ghost));
    }
    return record(match);
}

struct Sizes {
    std::size_t total = 0;
    std::size_t largest = 0;
    Tick ticks = 0;

    void add(const Bytes& file) {
        total += file.size();
        largest = std::max(largest, file.size());
        ticks += replay::Replay::read(file).value().lastTick();
    }

    void print(const char* label) const {
        fmt::print("| {} | {} s | {} kB | {} kB |\n", label, ticks / matchesMeasured / ticksPerSecond,
                   total / matchesMeasured / 1000, largest / 1000);
    }
};

} // namespace
} // namespace mazerace::test

int main() { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace;
    using namespace mazerace::test;
    using bots::Skill;
    Sizes bots;
    Sizes shaky;
    Random random("measure", "hands");
    for (int number = 0; number < matchesMeasured; ++number) {
        const auto race = [&](bool items) {
            server::Match match = botMatch({.seed = "measure-" + std::to_string(number), .items = items},
                                           {Skill::Expert, Skill::Normal, Skill::Easy, Skill::Blind, Skill::Expert,
                                            Skill::Normal, Skill::Easy, Skill::Blind});
            return record(match);
        };
        bots.add(race(true));
        shaky.add(withShakyHands(replay::Replay::read(race(false)).value(), random));
    }
    fmt::print("| Racers | Mean length | Mean size | Largest |\n|---|---|---|---|\n");
    bots.print("Bots of mixed skills");
    shaky.print("Their inputs without items, with noise on every tick, as from a shaky stick");
    return bots.largest < targetBytes ? 0 : 1;
}
