// Anything in a maze, as those outside the server are told of it: a kind, a place, and one number for the rest.
#pragma once

#include "common/game/Components.hpp"
#include "common/game/Table.hpp"

#include <string_view>

namespace mazerace {

struct Thing {
    /// These values travel on the wire. A client passes over kinds that it does not know.
    enum class Kind : std::uint8_t {
        Rival = 0,
        Coin = 1,
        Teleporter = 2,
        Exit = 3,
        Spikes = 4,
        Lamp = 5,
        Crystal = 6,
        Heart = 7,
        Scattergun = 8,
        Lance = 9,
        Web = 10,
        Bolt = 11,
        Shot = 12,
        Crawler = 13,
        Spider = 14,
        Turret = 15,
        Beast = 16,
        Drone = 17,
        Scarab = 18,
        Watcher = 19,
        Pharaoh = 20,
        Door = 21,
        Keycard = 22,
        Artifact = 23,
        Dot = 24,
        Orb = 25,
        Ghost = 26,
    };

    /// Positions are multiples of this: a quarter of a pixel is enough to draw by.
    static constexpr int positionStep = pixelUnits / 4;
    static constexpr Vec rounded(Vec exact) { return exact / positionStep * positionStep; }

    EntityId id = 0; ///< A rival's is its seat.
    Kind kind = Kind::Rival;
    Vec position;
    int detail = 0; ///< For spikes, their phase. For a lamp, its Glow. Details.hpp has the rest.

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// What the things of one kind have in common.
struct ThingType {
    enum class Sort {
        Fixture, ///< A rival, or what stands still for the whole floor.
        Item,    ///< It lies still until someone puts it in a slot.
        Prize,   ///< Each player has a copy, and takes them in a set order.
        Food,    ///< It lies still until someone eats it.
        Trace,   ///< Like an enemy, it is known only while it is in sight. The others stay known once their tile is.
        Enemy,
    };

    std::string_view name; ///< As bots are told it.
    Sort sort = Sort::Fixture;
    bool glints = false; ///< It shows through nearby walls.
};

/// In the order of Thing::Kind.
constexpr auto thingTypes = [] {
    using enum ThingType::Sort;
    return std::to_array<ThingType>({
        {"rival"},
        {"coin", Fixture, true},
        {"teleporter"},
        {"exit"},
        {"spikes"},
        {"lamp"},
        {"crystal", Item, true},
        {"heart", Item},
        {"scattergun", Item, true},
        {"lance", Item, true},
        {"web", Trace},
        {"bolt", Trace},
        {"shot", Trace},
        {"crawler", Enemy},
        {"spider", Enemy},
        {"turret", Enemy},
        {"beast", Enemy},
        {"drone", Enemy},
        {"scarab", Enemy},
        {"watcher", Enemy},
        {"pharaoh", Enemy},
        {"door"},
        {"keycard", Prize, true},
        {"artifact", Prize, true},
        {"dot", Food},
        {"orb", Food, true},
        {"ghost", Trace},
    });
}();

constexpr Thing::Kind lastOf(Thing::Kind /*any*/) {
    return static_cast<Thing::Kind>(thingTypes.size() - 1);
}

/// A kind from a later release is a trace.
constexpr ThingType typeOf(Thing::Kind kind) {
    return kind <= lastOf(kind) ? thingTypes[static_cast<std::size_t>(kind)]
                                : ThingType{"unknown", ThingType::Sort::Trace};
}

constexpr bool isItem(Thing::Kind kind) {
    return typeOf(kind).sort == ThingType::Sort::Item;
}

constexpr bool isPrize(Thing::Kind kind) {
    return typeOf(kind).sort == ThingType::Sort::Prize;
}

constexpr bool isFood(Thing::Kind kind) {
    return typeOf(kind).sort == ThingType::Sort::Food;
}

constexpr bool isEnemy(Thing::Kind kind) {
    return typeOf(kind).sort == ThingType::Sort::Enemy;
}

constexpr bool isFleeting(Thing::Kind kind) {
    return typeOf(kind).sort >= ThingType::Sort::Trace;
}

constexpr bool canGlint(Thing::Kind kind) {
    return typeOf(kind).glints;
}

/// A thing as the server knows it.
struct Prop {
    int maze = 0;
    Thing thing;
    std::uint64_t takenBy = 0; ///< A bit for each seat whose personal copy is gone.

    bool taken(Seat seat) const { return Coin{takenBy}.taken(seat); }
    friend bool operator==(const Prop&, const Prop&) = default;
};

} // namespace mazerace
