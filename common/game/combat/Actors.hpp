// The components of all that comes and goes during a floor. Their ids follow those of the floor's fixed objects.
#pragma once

#include "common/game/combat/Fighter.hpp"

namespace mazerace {

/// Every attack goes from Warning to Striking to Recovering. These values travel on the wire, like an Attack's.
enum class Pose : std::uint8_t { Resting, Hunting, Warning, Striking, Recovering, Dying };

enum class Attack : std::uint8_t {
    Bite,
    Lunge,
    Bolt,
    Charge,
    Slam,
    Volley,
    Ring,
    Summon,
    Roar,
    Zap,
    Ram,
    Burst,
    Fan,
    Spiral,
    Blink,
    Beam,
    Trident,
    Star
};

constexpr Pose lastOf(Pose /*any*/) {
    return Pose::Dying;
}

constexpr Attack lastOf(Attack /*any*/) {
    return Attack::Star;
}

struct Enemy {
    Thing::Kind kind = Thing::Kind::Crawler;
    int health = 0;
    int fullHealth = 0;
    int hits = 0; ///< The ticks in which it was hit.
    Tick hitAt = 0;
    int pack = 0;  ///< Those with the same number wake together. 0 is no pack.
    int phase = 0; ///< A boss's, from 1 once it is awake.
    Vec home;

    Pose pose = Pose::Resting;
    Tick posedAt = 0;
    Tick poseTicks = 0; ///< How long it lasts, unless it is Resting or Hunting.
    Bearing facing = 0;
    Attack attack = Attack::Bite; ///< The one under way, or the last.
    int attacksMade = 0;
    std::uint64_t struck = 0; ///< A bit for each seat that this attack has hurt.

    Vec quarry;               ///< Where it last saw or heard a player.
    Tick sensedAt = 0;        ///< And when.
    Seat prey = -1;           ///< Whom it has in sight.
    std::vector<Pixel> route; ///< From the far end back.

    static auto fields(auto& self) {
        return std::tie(self.kind, self.health, self.fullHealth, self.hits, self.hitAt, self.pack, self.phase,
                        self.home, self.pose, self.posedAt, self.poseTicks, self.facing, self.attack, self.attacksMade,
                        self.struck, self.quarry, self.sensedAt, self.prey, self.route);
    }
};

/// Where an enemy has lately been, so that a shot can be judged by what its player saw.
struct Past {
    static constexpr Tick longestLag = 30;

    std::array<Vec, longestLag + 2> places{};

    Vec& at(Tick tick) { return places.at(static_cast<std::size_t>(tick) % places.size()); }
    Vec at(Tick tick) const { return places.at(static_cast<std::size_t>(tick) % places.size()); }

    static auto fields(auto& self) { return std::tie(self.places); }
};

/// An enemy's missile. It flies straight, so a client can tell where it is now.
struct Bolt {
    static constexpr int radius = 6 * pixelUnits; ///< From a player's feet.

    Thing::Kind source = Thing::Kind::Turret;
    Bearing bearing = 0;
    int speed = 0;
    int damage = 0;
    Tick ticksLeft = 0;

    static auto fields(auto& self) {
        return std::tie(self.source, self.bearing, self.speed, self.damage, self.ticksLeft);
    }
};

/// The trace of one of a player's pellets, which has already hit or missed. It is only for the eye.
struct Shot {
    static constexpr Tick lifeTicks = 12;

    Seat seat = 0;
    Weapon weapon = Weapon::Pistol;
    Angle angle = 0;
    int lengthPixels = 0;
    bool hit = false;
    Tick firedAt = 0;

    static auto fields(auto& self) {
        return std::tie(self.seat, self.weapon, self.angle, self.lengthPixels, self.hit, self.firedAt);
    }
};

struct Web {
    Tick goneAt = 0;

    static auto fields(auto& self) { return std::tie(self.goneAt); }
};

struct Item {
    Thing::Kind kind = Thing::Kind::Crystal;
    bool personal = false; ///< Each player has a copy.
    std::uint64_t takenBy = 0;
    bool dropped = false;
    Seat spurnedBy = -1; ///< Who dropped it, and has yet to step away.

    static auto fields(auto& self) {
        return std::tie(self.kind, self.personal, self.takenBy, self.dropped, self.spurnedBy);
    }
};

/// An item or an enemy that appears when the countdown ends, if there are enough players by then.
struct Reserve {
    Thing::Kind kind = Thing::Kind::Crystal;
    int fewestPlayers = 1;
    int pack = 0;

    static auto fields(auto& self) { return std::tie(self.kind, self.fewestPlayers, self.pack); }
};

} // namespace mazerace
