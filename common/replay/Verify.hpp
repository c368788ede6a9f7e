// Plays a replay's inputs again under the rules, and compares all that the file says happened, except the awards.
// A tick's check has 16 bits, so one time in 65,536 a changed input is noticed a tick late.
//
// That proves that the rules, the announced seed and those inputs give that match. It cannot prove who made the inputs.
#pragma once

#include "common/replay/Replay.hpp"

namespace mazerace::replay {

struct Verdict {
    enum class Kind {
        Verified,
        Differs,
        OtherRules, ///< This release cannot tell. It is no sign of tampering.
    };

    Kind kind = Kind::Verified;
    Tick tick = 0;      ///< The first that differs, or the last that was verified.
    std::string reason; ///< Empty if verified.
};

Verdict verify(const Replay& replay);

/// Gives a replay that was recorded without events those that its inputs lead to, as far as they check out. Under rules
/// that give other runs it stays without, and plays with no effects.
void recoverEvents(Replay& replay);

} // namespace mazerace::replay
