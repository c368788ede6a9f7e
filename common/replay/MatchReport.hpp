// All that is kept of a match besides its recording. A room makes it, and storage saves it.
#pragma once

#include "common/protocol/Messages.hpp"

namespace mazerace::replay {

enum class Ending {
    Finished,
    Abandoned, ///< Everyone left.
    Stopped,   ///< The server was, or the room's leader ended it.
};

/// "finished", "abandoned" or "stopped". These words are stored.
std::string_view nameOf(Ending ending);

/// A hash of a private room's code, in any letter case. It is stored in place of the code.
std::string roomKeyOf(std::string_view code);

struct ReportedPlayer {
    protocol::Racer who;
    Standing standing;
    std::string identity; ///< A fingerprint. Empty for the server's own bots.
    bool bot = false;
    bool cameLate = false;          ///< Missed a floor, and so is not rated.
    std::optional<int> fixedRating; ///< What beating one of the server's own bots is worth.
    std::vector<Feat> feats;
    std::string ownName;        ///< What the identity calls itself. `who` may be numbered, or a second seat.
    std::optional<Tick> leftAt; ///< Went with racing still to do, and did not come back. 0 if it had not begun.
};

struct MatchReport {
    protocol::MatchId match = 0;
    std::string room; ///< Empty for a private one, whose name is a secret.
    MatchOptions options;
    int rulesVersion = 0;
    int floorsPlayed = 0;
    Tick ticks = 0;
    Ending ending = Ending::Finished;
    std::string unratedBecause;           ///< Settled at its start. Empty for a rated match.
    std::vector<ReportedPlayer> entrants; ///< Best first.
    std::string replayName;               ///< Its file, if it has one. Storage fills this in.
    std::string roomKey;                  ///< Of a private room: the roomKeyOf() its code.
};

} // namespace mazerace::replay
