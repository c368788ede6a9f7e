// What happened in a tick. Later rules of the same tick react to it, so the order of the systems matters. It then goes
// to the awards, and to the clients that may know of it, for their effects and sounds.
#pragma once

#include "common/sim/entities/Components.hpp"

namespace mazerace {

/// From 0 to 255. These travel on the wire, and a client passes over those that it does not know.
using EventKind = int;

namespace event {
constexpr EventKind floorStarted = 0;
constexpr EventKind floorEnded = 1;
constexpr EventKind matchEnded = 2;
constexpr EventKind coinTaken = 3; ///< Or whatever the mode counts as coins.
constexpr EventKind quotaMet = 4;
constexpr EventKind stunned = 5;
constexpr EventKind teleported = 6; ///< Its place is where from.
constexpr EventKind finished = 7;
constexpr EventKind respawned = 8;  ///< The rules have put the racer somewhere else.
constexpr EventKind checkpoint = 9; ///< A solo run is saved, as at a finish.
} // namespace event

struct Event {
    static constexpr Seat nobody = -1;

    EventKind kind = 0;
    Seat seat = nobody; ///< Who did it, or to whom it happened.
    int amount = 0;
    EntityId entity = 0;            ///< The thing that it is about, or 0.
    std::optional<Transform> place; ///< Only where that is neither the entity's nor the racer's.
    Tick tick = 0;                  ///< The rules need not fill this in.

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// What the events of one kind have in common. Each Feature lists its own.
struct EventType {
    /// Which racers are told. Spectators and replays have all but the Server's.
    enum class Audience {
        Server,
        Spectators, ///< None: for what every racer who could see it predicts.
        Owner,
        Witnesses,      ///< Its racer, and whoever can see its place, or else its entity, or else its racer.
        OtherWitnesses, ///< For what its racer predicts too often to be worth confirming.
        Everyone,       ///< But only its racer is told its entity and place.
    };

    EventKind kind = 0;
    std::string_view name;
    Audience audience = Audience::Server;
    bool milestone = false; ///< A replay's timeline marks it. If it is for Everyone, so may the reveal.
};

/// A kind that no mode declares is the Server's.
const EventType& eventTypeOf(EventKind kind);

inline bool happened(const Events& events, EventKind kind) {
    return std::ranges::find(events, kind, &Event::kind) != events.end();
}

} // namespace mazerace
