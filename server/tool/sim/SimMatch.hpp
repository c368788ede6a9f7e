// What came of one match of sim or env.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/sim/mode/Mode.hpp"

namespace mazerace::tool {

struct SimMatch {
    struct Floor {
        Tick ticks = 0;                  ///< Of racing.
        std::vector<Standing> standings; ///< By seat.
    };

    /// After each step, with its events.
    void noteStep(const Mode& played, const World& world, const Events& events);

    /// After the last.
    void noteEnd(const Mode& played, const World& world);

    std::string seed;
    std::string mode;
    Tick ticks = 0;
    std::vector<Floor> floors; ///< Those that ended.
    std::string hash;
    std::vector<Standing> standings; ///< By seat.
    Bytes replay;
    bool replayCutShort = false;
};

} // namespace mazerace::tool
