// Finds what has just happened in a fight, by comparing each frame with the one before. It therefore works the same for
// a player, a spectator and a replay. Whoever reacts, with sparks or sound or words, keeps a witness of their own.
#pragma once

#include "client/core/Scene.hpp"

namespace mazerace::client {

struct Incident {
    enum class Kind {
        Fired,  ///< Once for all of a shot's pellets.
        Landed, ///< For each pellet, at its far end.
        BoltEnded,
        EnemyWoke,
        EnemyWarned,
        EnemyStruck,
        EnemyHurt,
        EnemyDied,

        // The own player's. A crystal, a fall and the chest are Cues: Coin, Stun and Finish.
        Hurt,
        Healed,
        Restarted, ///< Back at the start, shortly before moving again.
        TookHeart,
        TookWeapon,
        MadeAmmo,
        Upgraded,
        Switched,
        Dropped,
        NoRoom,

        // Wherever it is.
        GuardianWoke,
        GuardianFell,
    };

    Kind kind = Kind::Fired;
    Spot where;
    bool self = false;
    Thing::Kind subject = Thing::Kind::Crawler; ///< The enemy, the bolt's source, or the item.
    int id = 0;                                 ///< The enemy's.
    Attack attack = Attack::Bite;
    Weapon weapon = Weapon::Pistol;
    int amount = 0; ///< Health lost or gained. For a pellet, 1 if it hit an enemy.
};

class Witness {
public:
    /// A new floorSerial or maze begins afresh, with nothing to tell.
    std::vector<Incident> notice(const Scene& scene);

    /// For a whole maze. A new `cut` begins afresh.
    std::vector<Incident> notice(const Fray& fray, int cut);

private:
    std::optional<int> m_cut;
    Fray m_fray;
    std::optional<SceneFighter> m_fighter;
    Guardian m_guardian;
};

} // namespace mazerace::client
