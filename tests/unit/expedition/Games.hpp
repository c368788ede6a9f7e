// Whole expeditions, by bots.
#pragma once

#include "common/replay/Verify.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/unit/expedition/Arena.hpp"

namespace mazerace::test {

inline replay::Verdict verdictOn(ByteView entries) {
    return replay::verify(replay::Replay::fromEntries(Bytes(entries.begin(), entries.end())).value());
}

inline void collectEntries(server::Match& match, Bytes& entries) {
    match.takeShots();
    while (const std::optional<Bytes> chunk = match.takeReplayChunk()) {
        entries.insert(entries.end(), chunk->begin(), chunk->end());
    }
}

/// All three levels, at their smallest.
inline MatchOptions shortExpedition(const std::string& seedText) {
    return {.mode = "expedition", .seed = seedText, .mazeCells = 16};
}

} // namespace mazerace::test
