// Sprint: be first out of one maze. A racer is slow, but for a while after drinking a flask.
// It is the example of docs/contributors/contributing.md, and shows that a mode needs no change outside its own
// folders.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind flask = 200;
} // namespace kind

namespace event {
constexpr EventKind flaskDrunk = 200;
} // namespace event

struct Stamina {
    static constexpr Declaration declaration{.name = "stamina",
                                             .scope = Declaration::Scope::Racer,
                                             .audience = Declaration::Audience::Owner,
                                             .predicted = true,
                                             .snapshotNumber = 32,
                                             .frameNumber = 32};
    static constexpr Tick full = secondsToTicks(3);

    Tick ticksLeft = 0;

    void fields(FieldVisitor& visit) { visit({"ticks_left", {0, full}, 1}, ticksLeft); }
    friend bool operator==(const Stamina&, const Stamina&) = default;
};

/// Each racer has a copy.
struct Flask {
    static constexpr Declaration declaration{.name = "flasks"};

    SeatSet takenBy = 0;

    void fields(FieldVisitor& visit) { visit({"taken_by", bounds::seatSet}, takenBy); }
    ThingState asThing(Tick /*tick*/) const { return {kind::flask, 0, takenBy}; }
    static Flask from(const Thing& /*thing*/) { return {}; }
};

namespace sprint {
const Mode& mode();
} // namespace sprint

} // namespace mazerace
