#include "common/features/flight/Flying.hpp"

#include "common/sim/Walking.hpp"

namespace mazerace {
namespace {

constexpr int faintestBumpPercent = 12; ///< Of the top speed.

Vec capped(Vec velocity, const Tuning& tuning) {
    const int top = tuning.speed * velocityScale;
    return within(velocity, {}, top) ? velocity : withLength(velocity, top - 1);
}

/// False for one too faint to count.
bool noteBump(ShipLook& look, const Flight& flight, const Tuning& tuning) {
    const int percent = flight.impact * 100 / (tuning.speed * velocityScale);
    if (percent >= faintestBumpPercent) {
        look.bumps = (look.bumps + 1) & 3;
        look.toWall = bearingOf(flight.toWall);
        look.bumpForce = std::min(percent * (ShipLook::hardestBump + 1) / 100, ShipLook::hardestBump);
    }
    return percent >= faintestBumpPercent;
}

} // namespace

Vec velocityAfter(Vec velocity, Input input, const Tuning& tuning) {
    return capped(velocity * (1000 - FlightTuning::of(tuning).dragPerMille) / 1000 +
                      velocityOf(input, FlightTuning::of(tuning).thrust),
                  tuning);
}

void flyShips(World& world, const Inputs& inputs, Events& events,
              std::vector<Barrier> (*barriersFor)(const World&, Seat)) {
    const CollisionDisc body(world.tuning.bodyRadiusPixels);
    SeatSet flown = 0;
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Ship* ship = world.table<Ship>().find(seat);
        if (ship == nullptr) {
            return;
        }
        const std::vector<Barrier> barriers = barriersFor(world, seat);
        const Input input = inputs[seat];
        Transform& place = world.transforms.at(seat);
        const Flight flight =
            fly({world.mask(place.maze), barriers}, body, place.position,
                velocityAfter(ship->velocity, input, world.tuning), FlightTuning::of(world.tuning).bouncePercent);
        place.position = flight.position;
        ship->velocity = flight.velocity;
        ship->look.thrusting = !input.neutral();
        ship->look.heading = input.neutral() ? ship->look.heading : bearingOf({input.x, input.y});
        if (noteBump(ship->look, flight, world.tuning)) {
            events.push_back({event::bounced, seat, ship->look.bounceAmount()});
        }
        flown |= seatBit(seat);
    });
    for (auto& [seat, ship] : world.table<Ship>()) {
        if (!includes(flown, seat)) {
            ship.velocity = {};
            ship.look.thrusting = false;
        }
    }
}

void shove(World& world, Seat seat, Vec velocity) {
    if (Ship* ship = world.table<Ship>().find(seat)) {
        ship->velocity = capped(ship->velocity + velocity * velocityScale, world.tuning);
    }
}

const Feature& flight::feature() {
    static const Feature instance{.components = declare<FlightTuning, Ship>(),
                                  .events = {{event::bounced, "bounced", EventType::Audience::OtherWitnesses}}};
    return instance;
}

} // namespace mazerace
