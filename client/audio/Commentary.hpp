// What the audience hears of the racers: every racer's events, from no direction, and never so many as to be a din.
#pragma once

#include "client/audio/Sounds.hpp"
#include "client/core/watch/Showing.hpp"

#include <map>

namespace mazerace::client {

class Commentary {
public:
    /// Call it for every frame. `speed` is a replay's, and 0 while it is paused. Above twice the speed only finishes
    /// sound.
    void listen(const Showing& showing, double speed, float elapsedSeconds, std::vector<Play>& plays);

private:
    std::map<Effect, float> m_resting; ///< Seconds until each may sound again.
};

constexpr double fastestHeardSpeed = 2;

} // namespace mazerace::client
