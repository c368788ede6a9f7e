#include "common/game/combat/Health.hpp"

#include "common/game/flight/Quest.hpp"

namespace mazerace {

void hurt(World& world, Seat seat, int damage, Events& events) {
    if (stunnedAt(world.walkers.at(seat), world.tuning, world.tick - world.tuning.graceTicks) || !inMaze(world, seat)) {
        return;
    }
    Fighter& fighter = world.fighters.at(seat);
    fighter.health = std::max(fighter.health - damage, 0);
    if (fighter.health == 0) {
        fell(world, seat, events);
    }
}

void fell(World& world, Seat seat, Events& events) {
    world.fighters.at(seat).health = 0;
    world.walkers.at(seat).stunnedAt = world.tick;
    events.push_back({Event::Kind::Stunned, seat});
}

void takeBoltHits(World& world, Events& events) {
    for (std::size_t index = 0, count = events.size(); index < count; ++index) {
        if (const Event event = events[index]; event.kind == Event::Kind::Struck) {
            hurt(world, event.seat, event.amount, events);
        }
    }
}

void restartFallen(World& world) {
    for (const auto& [seat, walker] : world.walkers) {
        if (walker.stunnedAt == world.tick - world.tuning.stunTicks / 2) {
            world.transforms.at(seat) = checkpointOf(world, seat);
            world.fighters.at(seat).health = world.tuning.fullHealth;
        }
    }
}

} // namespace mazerace
