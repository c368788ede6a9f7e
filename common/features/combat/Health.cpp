#include "common/features/combat/Health.hpp"

namespace mazerace {

void hurt(World& world, Seat seat, int damage, Events& events) {
    if (stunnedAt(world.walkers.at(seat), world.tuning, world.tick - world.tuning.graceTicks) || !inMaze(world, seat)) {
        return;
    }
    Fighter& fighter = world.table<Fighter>().at(seat);
    events.push_back({event::hurt, seat, std::min(damage, fighter.health)});
    fighter.health = std::max(fighter.health - damage, 0);
    if (fighter.health == 0) {
        fell(world, seat, events);
    }
}

void fell(World& world, Seat seat, Events& events) {
    world.table<Fighter>().at(seat).health = 0;
    world.walkers.at(seat).stunnedAt = world.tick;
    events.push_back({event::stunned, seat});
    events.push_back({event::fell, seat});
}

void takeBoltHits(World& world, Events& events) {
    for (std::size_t index = 0, count = events.size(); index < count; ++index) {
        if (const Event event = events[index]; event.kind == event::boltStruck) {
            hurt(world, event.seat, event.amount, events);
        }
    }
}

void restartFallen(World& world, Events& events, const std::function<Transform(Seat)>& checkpointOf) {
    for (const auto& [seat, walker] : world.walkers) {
        if (walker.stunnedAt == world.tick - world.tuning.stunTicks / 2) {
            world.transforms.at(seat) = checkpointOf(seat);
            world.table<Fighter>().at(seat).health = CombatTuning::of(world.tuning).fullHealth;
            events.push_back({event::respawned, seat});
        }
    }
}

} // namespace mazerace
