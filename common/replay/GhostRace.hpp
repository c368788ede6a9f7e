// A replay's racers, to race against. Where no racer affects another, the same inputs from the start of a floor give
// the same run, whoever else is there. A ghost is therefore a racer like any other, whose inputs are already known.
#pragma once

#include "common/replay/Replay.hpp"

namespace mazerace::replay {

struct Ghost {
    protocol::Racer who;
    std::vector<std::vector<Input>> floors; ///< For each floor from 1, the input for each tick of its race.

    /// Where its record ends, it stands still.
    Input inputAt(const Stage& stage, Tick tick) const;
};

struct GhostRace {
    MatchOptions options; ///< With no more floors than the replay has.
    std::vector<Ghost> ghosts;
};

/// Against one seat, or against everyone. An error says why this release cannot repeat the match.
Result<GhostRace> ghostRaceOf(const Replay& replay, std::optional<Seat> only = {});

} // namespace mazerace::replay
