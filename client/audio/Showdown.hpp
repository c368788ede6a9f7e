// Whether a fight with a boss is on, and so its tune. It outlasts a dive behind a pillar, but not the boss.
#pragma once

#include "client/core/watch/Showing.hpp"

#include <span>

namespace mazerace::client {

class Showdown {
public:
    /// Call one of these for every frame.
    void follow(std::span<const SceneEnemy> inSight, float elapsedSeconds);

    /// The audience sees every boss, so only those with a racer near them count.
    void follow(const Showing& showing, float elapsedSeconds);

    bool isOn() const { return m_heldSeconds > 0; }

private:
    float m_heldSeconds = 0;
};

} // namespace mazerace::client
