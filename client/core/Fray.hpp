// The fighting in one frame of one maze, ready to draw. Ids stay the same from frame to frame.
#pragma once

#include "client/core/Spot.hpp"
#include "common/game/combat/Bestiary.hpp"
#include "common/game/haunt/Cast.hpp"

namespace mazerace::client {

struct SceneEnemy {
    int id = 0;
    Thing::Kind kind = Thing::Kind::Crawler;
    Spot feet;     ///< Also the centre of what a shot can hit.
    Spot velocity; ///< Pixels a second.
    Pose pose = Pose::Resting;
    Attack attack = Attack::Bite; ///< While warning, striking or recovering. moveOf() tells where it will hurt.
    float facing = 0;             ///< Radians, clockwise from the right. Only for an attack, or a turret.
    float progress = 0;           ///< From 0 to 1 through a warning, a strike or its death.
    float health = 1;
    int hits = 0;  ///< Changes each time that it is hit.
    int phase = 0; ///< A boss's: 0 asleep, then 1 to 3.
};

struct SceneBolt {
    int id = 0;
    Thing::Kind source = Thing::Kind::Turret;
    Spot centre;
    Spot velocity;
};

/// One pellet. Those of one shot have the same `from` and `age`.
struct SceneShot {
    int id = 0;
    Seat seat = 0;
    bool self = false;
    Weapon weapon = Weapon::Pistol;
    Spot from; ///< The shooter's feet.
    Spot to;
    bool hit = false; ///< An enemy. Otherwise it ended at a wall, or in the air.
    float age = 0;    ///< Seconds. It is gone at about 0.2.
};

struct SceneGhost {
    int id = 0;
    GhostLook look;
    Spot centre;
    Spot velocity; ///< Pixels a second.
    bool eatenBySelf = false;
};

/// For this long before a fright ends, the ghosts give warning of it.
constexpr float frightWarningSeconds = 1.5F;

struct Fray {
    std::vector<SceneEnemy> enemies; ///< By id. Some are just beyond the light, and must not show.
    std::vector<SceneBolt> bolts;
    std::vector<SceneShot> shots;
    std::vector<SceneGhost> ghosts; ///< By id. Of those beyond the light only the eyes may show.
    float frightSecondsLeft = 0;
};

} // namespace mazerace::client
