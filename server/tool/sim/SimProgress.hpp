// A bar on stderr, if that is a terminal.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace::tool {

class SimProgress {
public:
    explicit SimProgress(int matches);

    /// Cheap enough to call every tick.
    void show(int matchesDone, const World& world);

    /// Call before anything else is printed. The next show() brings the bar back.
    void hide();

private:
    int m_matches;
    bool m_wanted;
    bool m_shown = false;
    Time m_startedAt;
    Time m_nextAt;
};

} // namespace mazerace::tool
