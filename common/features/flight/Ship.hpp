// What a player has in a mode that is flown.
#pragma once

#include "common/maze/movement/BounceMovement.hpp"
#include "common/sim/Event.hpp"
#include "common/sim/entities/Thing.hpp"
#include "common/sim/mode/Tuning.hpp"

namespace mazerace {

namespace event {
constexpr EventKind bounced = 48; ///< See ShipLook::ofBounce().
} // namespace event

/// The basic tuning's speed is the top speed.
struct FlightTuning {
    static constexpr Declaration declaration{
        .name = "flight", .scope = Declaration::Scope::Match, .audience = Declaration::Audience::Everyone};

    int thrust = 0; ///< What a tick adds to a ship's velocity: see velocityScale.
    int dragPerMille = 0;
    int bouncePercent = 0;

    static FlightTuning of(const Tuning& tuning) { return tuning.extra.read<FlightTuning>(); }

    void fields(FieldVisitor& visit) {
        visit({"thrust", bounds::speed, 18}, thrust);
        visit({"drag_per_mille", {0, 1000}, 19}, dragPerMille);
        visit({"bounce_percent", {0, 100}, 20}, bouncePercent);
    }
    friend bool operator==(const FlightTuning&, const FlightTuning&) = default;
};

/// All that shows of a ship, besides its place.
struct ShipLook {
    static constexpr int hardestBump = 3;

    Bearing heading = bearingSteps / 4; ///< Of its last thrust.
    bool thrusting = false;
    int bumps = 0;      ///< Counts round from 0 to 3.
    Bearing toWall = 0; ///< Of the last bump, like the next.
    int bumpForce = 0;
    bool laden = false; ///< With the artifact.

    /// As messages have it.
    constexpr int code() const {
        return heading | (thrusting ? 1 : 0) << 6 | bumps << 7 | toWall << 9 | bumpForce << 15 | (laden ? 1 : 0) << 17;
    }
    static constexpr ShipLook from(int code) {
        return {code & 63, (code >> 6 & 1) != 0, code >> 7 & 3, code >> 9 & 63, code >> 15 & 3, (code >> 17 & 1) != 0};
    }

    void fields(FieldVisitor& visit) {
        visit({"heading", bounds::bearing}, heading);
        visit({"thrusting", bounds::flag}, thrusting);
        visit({"bumps", {0, 3}}, bumps);
        visit({"to_wall", bounds::bearing}, toWall);
        visit({"bump_force", {0, hardestBump}}, bumpForce);
        visit({"laden", bounds::flag}, laden);
    }
    static constexpr ShipLook ofRival(int detail) { return from(detail >> 4); }
    /// A bounce's amount holds only toWall and bumpForce.
    constexpr int bounceAmount() const { return code() >> 9 & 255; }
    static constexpr ShipLook ofBounce(int amount) { return from((amount & 255) << 9); }
    friend bool operator==(const ShipLook&, const ShipLook&) = default;
};

struct Ship {
    static constexpr Declaration declaration{.name = "ships",
                                             .scope = Declaration::Scope::Racer,
                                             .audience = Declaration::Audience::Owner,
                                             .predicted = true,
                                             .snapshotNumber = 20,
                                             .frameNumber = 11,
                                             .seatNumber = 5,
                                             .ownJson = true};

    Vec velocity; ///< See velocityScale.
    ShipLook look;
    int doorsPassed = 0; ///< It restarts at the last of them.

    void fields(FieldVisitor& visit) {
        constexpr int fastest = tileUnits * velocityScale;
        visit({.name = "velocity", .bounds = {-fastest, fastest}, .number = 1, .secret = true}, velocity);
        visit({"look", {}, 3}, look);
        visit({"doors_passed", {0, 1024}, 4}, doorsPassed);
    }
    int rivalBits() const { return look.code() << 4; }
    friend bool operator==(const Ship&, const Ship&) = default;
};

} // namespace mazerace
