// The fighting in one frame of one maze, ready to draw. Ids stay the same from frame to frame.
#pragma once

#include "client/core/scene/SceneThing.hpp"
#include "common/features/combat/Bestiary.hpp"
#include "common/sim/view/View.hpp"

#include <deque>

namespace mazerace::client {

struct Scene;

struct SceneEnemy {
    int id = 0;
    ThingKind kind = kind::crawler;
    Spot feet;     ///< Also the centre of what a shot can hit.
    Spot velocity; ///< Pixels a second.
    Pose pose = Pose::Resting;
    Attack attack = Attack::Bite; ///< While warning, striking or recovering. moveOf() tells where it will hurt.
    float facing = 0;             ///< Radians, clockwise from the right. Only for an attack, or a turret.
    float progress = 0;           ///< From 0 to 1 through a warning, a strike or its death.
    float health = 1;
    int phase = 0; ///< A boss's: 0 asleep, then 1 to 3.
};

struct SceneBolt {
    int id = 0;
    ThingKind source = kind::turret;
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

struct CombatScene {
    std::vector<SceneEnemy> enemies; ///< By id. Some are just beyond the light, and must not show.
    std::vector<SceneBolt> bolts;
    std::vector<SceneShot> shots;

    /// Radians: the way that a racer has just fired, if it has.
    std::optional<float> aimOf(Seat seat) const;
};

CombatScene combatSceneOf(const std::vector<SceneThing>& things, Seat self = Event::nobody);

/// The server does not send a player's own shots, which show at once. They are traced among the enemies as they are on
/// the screen, and the server traces them again among the enemies as they were at that tick.
class OwnShots {
public:
    /// Call in each frame of the player's own match.
    void addTo(Scene& scene, const std::vector<SceneEvent>& events);

private:
    std::deque<SceneThing> m_traces;
    EntityId m_lastId = 0; ///< They count down, clear of the server's.
};

} // namespace mazerace::client
