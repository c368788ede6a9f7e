// Anything in a maze, as those outside the server are told of it: a kind, a place, and one number for the rest.
#pragma once

#include "common/game/Components.hpp"
#include "common/game/Table.hpp"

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

constexpr Thing::Kind lastOf(Thing::Kind /*any*/) {
    return Thing::Kind::Beast;
}

/// It lies still until someone takes it.
constexpr bool isItem(Thing::Kind kind) {
    return kind >= Thing::Kind::Crystal && kind <= Thing::Kind::Lance;
}

constexpr bool isEnemy(Thing::Kind kind) {
    return kind >= Thing::Kind::Crawler && kind <= Thing::Kind::Beast;
}

/// It is known only while it is in sight. The others stay known once their tile is.
constexpr bool isFleeting(Thing::Kind kind) {
    return kind >= Thing::Kind::Web;
}

/// It shows through nearby walls.
constexpr bool canGlint(Thing::Kind kind) {
    return kind == Thing::Kind::Coin || (isItem(kind) && kind != Thing::Kind::Heart);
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
