// Rations what is only for show, for one racer who is in a crowd: how rivals look, and the traces and noise of their
// shots. It leaves alone where everyone is, who is stunned, and all that can hurt or be hit.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace::server {

class CrowdFilter {
public:
    /// In one snapshot.
    static constexpr int mostNewLooks = 8;
    static constexpr int mostNewTraces = 3;
    /// In one of the room's turns.
    static constexpr int mostNoises = 2;

    /// For the view that is about to be sent, after the `last` that was.
    void thin(View& view, const View& last);

    /// Keeps the newest of the rivals' shots and bounces, and every other event.
    static void thin(Events& events);

private:
    void holdLooks(View& view, const View& last);

    Seat m_nextLook = 0; ///< Rivals take turns, from this seat on.
};

} // namespace mazerace::server
