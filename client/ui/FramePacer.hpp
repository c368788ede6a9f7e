// Decides how often to draw, and sleeps in between, so that the game takes no more of the processor than it shows.
#pragma once

#include "common/io/process/System.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <thread>

namespace mazerace::client {

/// By the name that OpenGL gives it, which may be wrapped in another, as in "D3D12 (Microsoft Basic Render Driver)".
inline bool isSoftwareRenderer(std::string_view name) {
    constexpr std::array signs{"llvmpipe",    "softpipe",    "Software",
                               "SwiftShader", "GDI Generic", "Microsoft Basic Render Driver"};
    return std::ranges::any_of(signs, [&](const char* sign) { return name.find(sign) != std::string_view::npos; });
}

struct Pace {
    int limit = 0;       ///< The player's, in frames a second. With 0, vertical sync sets the pace.
    bool canSync = true; ///< A software renderer cannot.
    bool focused = true;
    bool inRace = false;
    bool inUse = true; ///< The player has touched something lately.
};

inline Duration frameInterval(const Pace& pace) {
    constexpr int fastest = 250; // Holds back a driver that only pretends to sync.
    const int wanted = pace.limit > 0 ? pace.limit : fastest;
    int rate = pace.limit > 0 || pace.canSync ? wanted : 60;
    if (!pace.focused) {
        rate = std::min(rate, pace.inRace ? 25 : 8);
    } else if (!pace.inRace) {
        // Without a graphics card, a menu at the full rate would take a whole core.
        rate = std::min(rate, (pace.inUse ? 60 : 24) / (pace.canSync ? 1 : 2));
    }
    return Duration(1s) / rate;
}

class FramePacer {
public:
    void wait(const Pace& pace) {
        // Counting from the last deadline keeps the rate exact. After a slow frame there is no hurry to catch up.
        const Time now = io::now();
        m_due = std::max(m_due + frameInterval(pace), now);
        std::this_thread::sleep_for(m_due - now);
    }

private:
    Time m_due;
};

} // namespace mazerace::client
