// The player's own shots, which show at once. They are traced among the enemies as they are on the screen, and the
// server traces them again among the enemies as they were at that tick.
#pragma once

#include "client/core/FrayBuilder.hpp"

#include <deque>

namespace mazerace::client {

class OwnShots {
public:
    /// The view is that of the tick at which the gun fired.
    void fire(const View& view, const PixelMask& mask, Angle aim, const Fray& shown);

    void addTo(Fray& fray, double tick) const;

private:
    struct Trace {
        EntityId id = 0;
        Vec from;
        Shot shot;
    };

    std::deque<Trace> m_traces;
    EntityId m_lastId = 0; ///< They count down, clear of the server's.
};

} // namespace mazerace::client
