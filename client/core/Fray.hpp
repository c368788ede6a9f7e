// The fighting in one frame of one maze, ready to draw. Ids stay the same from frame to frame.
#pragma once

#include "client/features/combat/CombatScene.hpp"
#include "client/modes/haunt/HauntScene.hpp"

namespace mazerace::client {

struct Fray { // LEGACY
    std::vector<SceneEnemy> enemies;
    std::vector<SceneBolt> bolts;
    std::vector<SceneShot> shots;
    std::vector<SceneGhost> ghosts; ///< By id. Of those beyond the light only the eyes may show.
    float frightSecondsLeft = 0;
};

} // namespace mazerace::client
