// Real matches, as seeds for the fuzzers.
#pragma once

#include "tests/support/LockstepMatch.hpp"

namespace mazerace::test {

struct Recording {
    std::vector<Bytes> streamEntries;
    Bytes replayEntries;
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
        for (replay::EncodedEntry& entry : match.takeStreamEntries()) {
            recording.streamEntries.push_back(std::move(entry.bytes));
        }
        const Bytes chunk = match.takeReplayChunk().value_or(Bytes());
        recording.replayEntries.insert(recording.replayEntries.end(), chunk.begin(), chunk.end());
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
