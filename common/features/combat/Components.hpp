// The components of all that comes and goes during a floor. Their ids follow those of the floor's fixed objects.
#pragma once

#include "common/features/combat/Fighter.hpp"
#include "common/sim/Event.hpp"
#include "common/sim/Stage.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind web = 10;
constexpr ThingKind bolt = 11;
constexpr ThingKind shot = 12;
constexpr ThingKind crawler = 13;
constexpr ThingKind spider = 14;
constexpr ThingKind turret = 15;
constexpr ThingKind beast = 16;
constexpr ThingKind drone = 17;
constexpr ThingKind scarab = 18;
constexpr ThingKind watcher = 19;
constexpr ThingKind pharaoh = 20;
} // namespace kind

namespace event {
constexpr EventKind fired = 16;      ///< Its amount is the aim.
constexpr EventKind boltStruck = 17; ///< Its amount is the damage.
constexpr EventKind pelletHit = 18;
constexpr EventKind boltEnded = 19; ///< Its amount is the kind that fired it.
constexpr EventKind enemyWoke = 20;
constexpr EventKind enemyWarned = 21; ///< Its amount is the Attack, like the next.
constexpr EventKind enemyStruck = 22;
constexpr EventKind enemyHurt = 23; ///< Its amount is 1 for a hit on armour.
constexpr EventKind enemyDied = 24;
constexpr EventKind hurt = 25; ///< Its amount is the health, like the next.
constexpr EventKind healed = 26;
constexpr EventKind guardianWoke = 27;
constexpr EventKind guardianFell = 28;
} // namespace event

/// A boss that keeps the exit shut for as long as it has health. Everyone may know this much of it.
struct Guardian {
    static constexpr Declaration declaration{.name = "guardian",
                                             .scope = Declaration::Scope::Floor,
                                             .audience = Declaration::Audience::Everyone,
                                             .ownJson = true};

    int wakesAfter = 0; ///< How many more crystals must be taken.
    int healthPerMille = 0;

    static Guardian of(const Stage& stage) { return stage.shared.read<Guardian>(); }
    bool lives() const { return healthPerMille > 0; }
    bool awake() const { return lives() && wakesAfter == 0; }

    void fields(FieldVisitor& visit) {
        visit({"guardian_wakes_after", {0, 1024}, 7}, wakesAfter);
        visit({"guardian_health", {0, 1000}, 8}, healthPerMille);
    }
    bool locksExits() const { return lives(); }
    friend bool operator==(const Guardian&, const Guardian&) = default;
};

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
    static constexpr Declaration declaration{.name = "enemies"};

    ThingKind kind = kind::crawler;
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
    SeatSet struck = 0; ///< A bit for each seat that this attack has hurt.

    Vec quarry;               ///< Where it last saw or heard a player.
    Tick sensedAt = 0;        ///< And when.
    Seat prey = -1;           ///< Whom it has in sight.
    std::vector<Pixel> route; ///< From the far end back.

    void fields(FieldVisitor& visit) {
        visit({"kind", bounds::kind}, kind);
        visit({"health", bounds::count}, health);
        visit({"full_health", bounds::count}, fullHealth);
        visit({"hits", bounds::count}, hits);
        visit({"hit_at", bounds::tick}, hitAt);
        visit({"pack", {-1, bounds::count.high}}, pack);
        visit({"phase", {0, 3}}, phase);
        visit({"home", bounds::position}, home);
        visit({"pose"}, pose);
        visit({"posed_at", bounds::tick}, posedAt);
        visit({"pose_ticks", bounds::tick}, poseTicks);
        visit({"facing", bounds::bearing}, facing);
        visit({"attack"}, attack);
        visit({"attacks_made", bounds::count}, attacksMade);
        visit({"struck", bounds::seatSet}, struck);
        visit({"quarry", bounds::position}, quarry);
        visit({"sensed_at", bounds::tick}, sensedAt);
        visit({"prey", bounds::seatOrNone}, prey);
        visit({"route", bounds::pixel}, route);
    }
    ThingState asThing(Tick tick) const;
};

/// An enemy's missile. It flies straight, so a client can tell where it is now.
struct Bolt {
    static constexpr Declaration declaration{.name = "bolts"};

    static constexpr int radius = 6 * pixelUnits; ///< From a player's feet.

    ThingKind source = kind::turret;
    Bearing bearing = 0;
    int speed = 0;
    int damage = 0;
    Tick ticksLeft = 0;

    void fields(FieldVisitor& visit) {
        visit({"source", bounds::kind}, source);
        visit({"bearing", bounds::bearing}, bearing);
        visit({"speed", {0, tileUnits / 2 - 1}}, speed);
        visit({"damage", bounds::count}, damage);
        visit({"ticks_left", bounds::tick}, ticksLeft);
    }
    ThingState asThing(Tick tick) const;
    /// Without its damage.
    static Bolt from(const Thing& thing);
};

/// The trace of one of a player's pellets, which has already hit or missed. It is only for the eye.
struct Shot {
    static constexpr Declaration declaration{.name = "shots"};

    static constexpr Tick lifeTicks = 12;

    Seat seat = 0;
    Weapon weapon = Weapon::Pistol;
    Angle angle = 0;
    int lengthPixels = 0;
    bool hit = false;
    Tick firedAt = 0;

    void fields(FieldVisitor& visit) {
        visit({"seat", bounds::seat}, seat);
        visit({"weapon"}, weapon);
        visit({"angle", {0, angleSteps - 1}}, angle);
        visit({"length_pixels", {0, Gun::longestRangePixels}}, lengthPixels);
        visit({"hit", bounds::flag}, hit);
        visit({"fired_at", bounds::tick}, firedAt);
    }
    ThingState asThing(Tick tick) const;
    /// `now` is within the shot's life.
    static Shot from(const Thing& thing, Tick now);
};

struct Web {
    static constexpr Declaration declaration{.name = "webs"};

    Tick goneAt = 0;

    void fields(FieldVisitor& visit) { visit({"gone_at", bounds::tick}, goneAt); }
    ThingState asThing(Tick /*tick*/) const { return {kind::web, goneAt}; }
    static Web from(const Thing& thing) { return {thing.detail}; }
};

struct Item {
    static constexpr Declaration declaration{.name = "items"};

    ThingKind kind = kind::crystal;
    bool personal = false; ///< Each player has a copy.
    SeatSet takenBy = 0;
    bool dropped = false;
    Seat spurnedBy = -1; ///< Who dropped it, and has yet to step away.

    void fields(FieldVisitor& visit) {
        visit({"kind", {kind::crystal, kind::lance}}, kind);
        visit({"personal", bounds::flag}, personal);
        visit({"taken_by", bounds::seatSet}, takenBy);
        visit({"dropped", bounds::flag}, dropped);
        visit({"spurned_by", bounds::seatOrNone}, spurnedBy);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind, 0, takenBy}; }
};

/// An item or an enemy that appears when the countdown ends, if there are enough players by then.
struct PendingSpawn {
    static constexpr Declaration declaration{.name = "reserves"};

    ThingKind kind = kind::crystal;
    int fewestPlayers = 1;
    int pack = 0;

    void fields(FieldVisitor& visit) {
        visit({"kind", bounds::kind}, kind);
        visit({"fewest_players", bounds::count}, fewestPlayers);
        visit({"pack", bounds::count}, pack);
    }
};

} // namespace mazerace
