// The window is read once a frame, but the game asks once a tick, and a frame may have no ticks or many. This keeps
// what the player did until enough ticks have carried it.
#pragma once

#include "common/sim/Input.hpp"

#include <deque>
#include <vector>

namespace mazerace::client {

/// What the player asks for in one frame, besides steering.
struct HandsWanted {
    bool trigger = false;
    Angle aim = 0;
    std::vector<Order> orders;
    bool refused = false; ///< One of those is expected to do nothing.
};

class InputLatch {
public:
    /// Long enough to outlast a late input, and shorter than any reload, so that one click is one shot.
    static constexpr Tick holdTicks = 6;
    static constexpr std::size_t mostWaiting = 8;

    /// Call it once a frame.
    void take(const HandsWanted& wanted);

    /// Forgets all that has not begun, as when a menu opens.
    void letGo();

    /// Call it once a tick.
    Hands next();

private:
    bool m_trigger = false;
    Tick m_pullTicksLeft = 0;
    Angle m_aim = 0;
    std::deque<Order> m_waiting;
    Order m_order;
    Tick m_orderTicksLeft = 0; ///< With the idle tick that lets the same order be told from a repeat.
};

} // namespace mazerace::client
