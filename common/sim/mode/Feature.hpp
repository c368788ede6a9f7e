// All that the core is told of a part of the game: its components, its kinds of thing and event, and a few hooks.
// A mode is a list of features, of which the last is usually its own.
#pragma once

#include "common/maze/movement/BounceMovement.hpp"
#include "common/sim/Event.hpp"
#include "common/sim/entities/ComponentTable.hpp"

namespace mazerace {

struct World;

struct ComponentType {
    const Declaration* declaration = nullptr;
    std::unique_ptr<AnyTable> (*makeTable)() = nullptr; ///< For an Entity's or a Racer's.
    std::unique_ptr<AnyValue> (*makeValue)() = nullptr; ///< For all but those that are only in tables.

    template <typename T>
    static ComponentType of() {
        ComponentType type{&T::declaration};
        if constexpr (T::declaration.scope <= Declaration::Scope::Racer) {
            type.makeTable = []() -> std::unique_ptr<AnyTable> { return std::make_unique<Table<T>>(); };
        }
        if constexpr (T::declaration.scope > Declaration::Scope::Racer || isSent<T>) {
            type.makeValue = []() -> std::unique_ptr<AnyValue> { return std::make_unique<Value<T>>(); };
        }
        return type;
    }
};

/// They are hashed in this order, so a new one goes last.
template <typename... Ts>
std::vector<ComponentType> declare() {
    return {ComponentType::of<Ts>()...};
}

/// Each adds fields to the object of that name in a bot's observation.
struct ObservedFields {
    using Add = void (*)(const View& view, JsonWriter& json);
    Add stage = nullptr;
    Add you = nullptr;
    Add clues = nullptr;
};

struct Feature {
    std::vector<ComponentType> components;
    std::vector<ThingType> things;
    std::vector<EventType> events;
    std::vector<std::pair<Order::Verb, std::string_view>> orders; ///< With the names by which bots give them.

    /// The last word on a racer's view, for a player and a spectator alike. The props are all that there are, and of
    /// the world it may read only the racers.
    void (*completeView)(View& view, const World& world, const std::vector<Prop>& props) = nullptr;
    /// Its things that have a floodRadius.
    std::vector<Prop> (*floodlights)(const World& world) = nullptr;
    /// What is solid for this racer alone, so that the dark is kept behind it. It may change only with their coins.
    std::vector<Barrier> (*barriers)(const World& world, Seat seat) = nullptr;
    /// What a client sends of the hands that its player gave. The screen showed the server's world `lag` ticks ago.
    Hands (*handsToSend)(Hands given, std::uint8_t lag, Hands sentBefore) = nullptr;
    /// Whether its systems can run on a world from a save. Every field is already within its bounds.
    bool (*isSound)(const World& world) = nullptr;
    /// These are called in every mode, since bots are promised each field, if only as null.
    ObservedFields observe;
};

} // namespace mazerace
