// The rules stop waiting for an idle player, which would end a solo run. This says when to pause it instead.
#pragma once

#include "common/sim/Stage.hpp"

namespace mazerace::client {

class IdlePause {
public:
    static constexpr float firstPauseSeconds = 40;
    static constexpr float laterPauseSeconds = 5; ///< Resuming is no input, so the rules count on from where they were.
    static_assert(secondsToTicks(static_cast<int>(firstPauseSeconds + 4 * laterPauseSeconds)) < idleTicks);

    void notePlayer() { m_secondsLeft = firstPauseSeconds; }

    /// Call it for each frame in which the game runs. True if it should pause now.
    bool advance(float elapsedSeconds) {
        m_secondsLeft -= elapsedSeconds;
        if (m_secondsLeft > 0) {
            return false;
        }
        m_secondsLeft = laterPauseSeconds;
        return true;
    }

private:
    float m_secondsLeft = firstPauseSeconds;
};

} // namespace mazerace::client
