#include "common/game/flight/Flying.hpp"

#include "common/game/Systems.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/flight/Quest.hpp"

namespace mazerace {
namespace {

constexpr int faintestBumpPercent = 12; ///< Of the top speed.

Vec capped(Vec velocity, const Tuning& tuning) {
    const int top = tuning.speed * velocityScale;
    return within(velocity, {}, top) ? velocity : withLength(velocity, top - 1);
}

void noteBump(ShipLook& look, const Flight& flight, const Tuning& tuning) {
    const int percent = flight.impact * 100 / (tuning.speed * velocityScale);
    if (percent >= faintestBumpPercent) {
        look.bumps = (look.bumps + 1) & 3;
        look.toWall = bearingOf(flight.toWall);
        look.bumpForce = std::min(percent * (ShipLook::hardestBump + 1) / 100, ShipLook::hardestBump);
    }
}

} // namespace

Vec velocityAfter(Vec velocity, Input input, const Tuning& tuning) {
    return capped(velocity * (1000 - tuning.dragPerMille) / 1000 + velocityOf(input, tuning.thrust), tuning);
}

void flyShips(World& world, const Inputs& inputs) {
    const Footprint body(world.tuning.bodyRadiusPixels);
    std::uint64_t flown = 0;
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Ship* ship = world.ships.find(seat);
        if (ship == nullptr) {
            return;
        }
        const std::vector<Barrier> barriers = barriersFor(world, seat);
        const Input input = inputs[seat];
        Transform& place = world.transforms.at(seat);
        const Flight flight = fly({world.mask(place.maze), barriers}, body, place.position,
                                  velocityAfter(ship->velocity, input, world.tuning), world.tuning.bouncePercent);
        place.position = flight.position;
        ship->velocity = flight.velocity;
        ship->look.thrusting = !input.neutral();
        ship->look.heading = input.neutral() ? ship->look.heading : bearingOf({input.x, input.y});
        noteBump(ship->look, flight, world.tuning);
        flown |= std::uint64_t{1} << seat;
    });
    for (auto& [seat, ship] : world.ships) {
        if ((flown >> seat & 1U) == 0) {
            ship.velocity = {};
            ship.look.thrusting = false;
        }
    }
}

void shove(World& world, Seat seat, Vec velocity) {
    if (Ship* ship = world.ships.find(seat)) {
        ship->velocity = capped(ship->velocity + velocity * velocityScale, world.tuning);
    }
}

void scuttleShips(World& world, const Inputs& inputs, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Fighter* fighter = world.fighters.find(seat);
        const Order order = inputs[seat].hands.order;
        if (fighter != nullptr && order.verb == Order::Verb::Respawn && order != fighter->lastOrder) {
            fell(world, seat, events);
        }
    });
    for (auto& [seat, fighter] : world.fighters) {
        fighter.lastOrder = inputs[seat].hands.order;
    }
}

} // namespace mazerace
