// The things and events of a frame, whatever their kinds. A mode's own code reads their details. Places are in pixels.
#pragma once

#include "common/sim/Event.hpp"

#include <numbers>

namespace mazerace::client {

struct Spot {
    float x = 0;
    float y = 0;
};

struct SceneThing {
    Thing thing; ///< As it was last heard of, or predicted. Its id is the same from frame to frame.
    Tick sightedAt = 0;
    float ticksSince = 0; ///< From then to the moment that is drawn. For what is predicted, it may be negative.
    Spot centre;          ///< Between two sightings, unless its kind is predicted.
    Spot velocity;        ///< Pixels a second, likewise.
    bool glints = false;  ///< It is near enough to show through walls.
    SeatSet takenBy = 0;  ///< Only for spectators.

    EntityId id() const { return thing.id; }
};

/// Something that has just happened. Each is in just one frame, whether it was predicted, sent, or both.
struct SceneEvent {
    Event event;
    bool self = false;
    std::string name; ///< Of its racer, like the next.
    int livery = 0;
    std::optional<Thing> subject; ///< Its entity, if that is still there.
    std::optional<Spot> where;    ///< Empty for what is out of sight, or happens nowhere.
    int maze = 0;
};

inline Spot spotOf(Vec position) {
    return {static_cast<float>(position.x) / pixelUnits, static_cast<float>(position.y) / pixelUnits};
}

inline float radiansOf(Bearing bearing) {
    return static_cast<float>(bearing) * 2 * std::numbers::pi_v<float> / bearingSteps;
}

} // namespace mazerace::client
