// Anything in a maze, as those outside the server are told of it: a kind, a place, and one number for the rest.
#pragma once

#include "common/sim/Input.hpp"
#include "common/sim/entities/ComponentDeclaration.hpp"

#include <functional>
#include <string_view>

namespace mazerace {

class JsonWriter;
struct View;

/// A racer's is its seat. Everything else counts up from maxSeats.
using EntityId = int;
/// From 0 to 255. These travel on the wire, and a client passes over those that it does not know.
using ThingKind = int;

namespace kind {
constexpr ThingKind rival = 0; ///< Bit 0 of its detail says that it is stunned.
constexpr ThingKind exit = 3;
} // namespace kind

struct Thing {
    /// Positions are multiples of this: a quarter of a pixel is enough to draw by.
    static constexpr int positionStep = pixelUnits / 4;
    static constexpr Vec rounded(Vec exact) { return exact / positionStep * positionStep; }

    EntityId id = 0;
    ThingKind kind = kind::rival;
    Vec position;
    int detail = 0;

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// What the things of one kind have in common. Each Feature lists its own.
struct ThingType {
    /// Whether it counts towards the quota, and so lies on the shortest route.
    enum class Goal { No, InAnyOrder, InOrderOfIds };
    /// In route pictures. A Card and Bars have their colour in bits 0 to 2 of the detail, and stand upright by bit 3.
    enum class Symbol { None, Speck, Coin, Card, Bars, Star, Ring, Exit, Spikes };

    ThingKind kind = 0;
    std::string_view name; ///< As bots are told it.
    bool moves = false;    ///< It is known only while it is in sight. The others are known once their tile is.
    bool glints = false;   ///< It shows through nearby walls.
    int floodRadius = 0;   ///< It lights all that is this near, through the walls, for each racer who is this near.
    int priority = 0;      ///< Of a crowd that is too large to send, the highest are kept.
    Goal goal = Goal::No;
    Symbol symbol = Symbol::None;
    const Declaration* predictedAs = nullptr; ///< The component that a client makes of it.
    /// The racer whose client has drawn it already, and so is not told of it.
    Seat (*drawnBy)(const Thing&) = nullptr;
    bool toldToBots = true;
    /// Adds its own fields to its object in a bot's observation.
    void (*json)(const Thing&, const View&, JsonWriter&) = nullptr;
};

/// By kind, from registerModes(). It is in the header because every view asks it of every thing.
inline constinit std::array<const ThingType*, bounds::kind.high + 1> thingTypes{};

inline const ThingType& typeOf(ThingKind kind) {
    static constexpr ThingType unknown{.name = "unknown", .moves = true, .toldToBots = false};
    const ThingType* type = thingTypes.at(static_cast<std::size_t>(kind));
    return type != nullptr ? *type : unknown;
}

inline bool floodlights(const Thing& light, Vec place) {
    const int radius = typeOf(light.kind).floodRadius;
    return radius > 0 && within(light.position, place, radius);
}

/// What a component says of its entity.
struct ThingState {
    ThingKind kind = 0;
    int detail = 0;
    SeatSet takenBy = 0; ///< Those whose personal copy is gone.
};

/// A thing as the server and the spectators know it.
struct Prop {
    int maze = 0;
    Thing thing;
    SeatSet takenBy = 0;

    EntityId id() const { return thing.id; }
    bool taken(Seat seat) const { return includes(takenBy, seat); }

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// In a list that is sorted by id. Null if it is not there.
template <typename Row>
const Row* findById(const std::vector<Row>& rows, EntityId id) {
    const auto found = std::ranges::lower_bound(rows, id, {}, &Row::id);
    return found != rows.end() && std::invoke(&Row::id, *found) == id ? &*found : nullptr;
}

} // namespace mazerace
