// What a match of each mode takes from a server, beside the estimate by which the server lets matches start. It fails
// if an estimate is too low. What a player adds is measured by scripts/benchmark.
//
//     measure-costs [MODE...]
#include "server/core/rooms/MatchBudget.hpp"
#include "tests/support/LockstepMatch.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <ctime>

namespace mazerace::test {
namespace {

double heapMebibytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

/// Its dearest ten seconds and its largest heap, over its first five minutes.
server::Load measure(const MatchOptions& options, int bots) {
    constexpr int stretchSeconds = 10;
    const double before = heapMebibytes();
    server::Match match = botMatch(options, std::vector(static_cast<std::size_t>(bots), bots::Skill::Expert));
    std::vector<replay::EncodedEntry> held; // As a room does, for delayed spectators.
    server::Load most;
    for (int stretch = 0; stretch < 30 && !match.world().over; ++stretch) {
        const std::clock_t start = std::clock();
        for (Tick tick = 0; tick < secondsToTicks(stretchSeconds) && !match.world().over; ++tick) {
            if (match.world().tick == match.world().stage.startsAt) {
                held.clear();
            }
            match.step();
            match.takeReplayChunk();
            std::ranges::move(match.takeStreamEntries(), std::back_inserter(held));
        }
        most.cores = std::max(most.cores, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / stretchSeconds);
        most.mebibytes = std::max(most.mebibytes, heapMebibytes() - before);
    }
    return most;
}

int run(const std::vector<std::string>& modes) {
    bool covered = true;
    fmt::print("{:12}{:>6}{:>6}{:>24}{:>24}\n", "Mode", "Cells", "Bots", "% of a core, estimate", "MiB, estimate");
    for (const std::string& mode : modes) {
        for (const std::optional<int> cells : {std::optional<int>(), {protocol::maxLobbyMazeCells}}) {
            for (const int bots : {1, 7}) {
                const MatchOptions options = fittedToMode({.mode = mode, .seed = "costs", .mazeCells = cells});
                const server::Load took = measure(options, bots);
                const server::Load estimate = server::costOf(options, 1, bots);
                fmt::print("{:12}{:>6}{:>6}{:>16.2f}{:>8.2f}{:>16.1f}{:>8.1f}\n", mode,
                           cells ? std::to_string(*options.mazeCells) : "usual", bots, took.cores * 100,
                           estimate.cores * 100, took.mebibytes, estimate.mebibytes);
                covered = covered && took.cores <= estimate.cores && took.mebibytes <= estimate.mebibytes;
            }
        }
    }
    return covered ? 0 : 1;
}

} // namespace
} // namespace mazerace::test

int main(int argc, char** argv) {
    return mazerace::test::run(argc > 1 ? std::vector<std::string>(argv + 1, argv + argc)
                                        : mazerace::listedModeNames());
}
