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
        Bounced,    ///< Any ship. It is `where` it touched the wall.
        OrbEaten,   ///< By anyone. A dot or an orb of the own is also the Cue of a Coin.
        GhostEaten, ///< Its `amount` is the points, and `self` says for whom.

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
        DoorPassed, ///< A keycard is the Cue of a Coin, and the artifact that of a Coin and of QuotaMet.
        DoorRefused,

        // Wherever it is.
        GuardianWoke,
        GuardianFell,
        MazeCleared,
    };

    Kind kind = Kind::Fired;
    Spot where;
    bool self = false;
    ThingKind subject = kind::crawler; ///< The enemy, the bolt's source, or the item.
    int id = 0;                        ///< The enemy's, or a ship's livery.
    Attack attack = Attack::Bite;
    Weapon weapon = Weapon::Pistol;
    int amount = 0;       ///< Health lost or gained. For a pellet, 1 if it hit an enemy. For a door, its rank.
    float angle = 0;      ///< Of a bounce: radians, from the ship to the wall.
    float force = 0;      ///< Of a bounce, up to 1.
    bool glanced = false; ///< A hit on armour.
};

class Witness {
public:
    /// A new floorSerial or maze begins afresh, with nothing to tell.
    std::vector<Incident> notice(const Scene& scene);

    /// For a whole maze. A new `cut` begins afresh.
    std::vector<Incident> notice(const Fray& fray, int cut, std::span<const SceneRacer> racers = {});

private:
    std::optional<int> m_cut;
    Fray m_fray;
    std::optional<SceneFighter> m_fighter;
    std::optional<SceneQuest> m_quest;
    std::optional<SceneHaunt> m_haunt;
    std::map<int, int> m_bumps; ///< By livery, of the ships that were in sight.
    Guardian m_guardian;
};

} // namespace mazerace::client
