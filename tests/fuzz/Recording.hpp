// Real matches, as seeds for the fuzzers.
#pragma once

#include "tests/support/Lockstep.hpp"

namespace mazerace::test {

struct Recording {
    std::vector<Bytes> takes;
    Bytes entries;
};

inline MatchOptions smallestOf(const std::string& mode) {
    return {.mode = mode, .seed = "fuzz", .mazeCells = traitsOf(mode).fewestCells};
}

/// Between bots, of whom one leaves. It is stopped at `lastTick` unless it has ended by then.
inline Recording recordMatch(const MatchOptions& options, Tick lastTick) {
    constexpr Tick leavesAt = 200;
    server::Match match = botMatch(options, {bots::Skill::Expert, bots::Skill::Normal, bots::Skill::Easy});
    Recording recording;
    const auto collect = [&] {
        for (replay::Shot& shot : match.takeShots()) {
            recording.takes.push_back(std::move(shot.take));
        }
        const Bytes chunk = match.takeReplayChunk().value_or(Bytes());
        recording.entries.insert(recording.entries.end(), chunk.begin(), chunk.end());
    };
    while (!match.world().over && match.world().tick < lastTick) {
        match.step();
        if (match.world().tick == leavesAt) {
            match.removeBot(2);
        }
        collect();
    }
    match.end(match.world().over ? replay::Ending::Finished : replay::Ending::Stopped);
    collect();
    return recording;
}

} // namespace mazerace::test
