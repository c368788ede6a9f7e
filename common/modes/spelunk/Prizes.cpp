#include "common/modes/spelunk/Prizes.hpp"

#include "common/sim/Walking.hpp"

namespace mazerace {

void awardPrize(World& world, Seat seat, Prize& prize, Events& events) {
    Score& score = world.scores.at(seat);
    if (score.coins != prize.rank) {
        return;
    }
    prize.takenBy |= seatBit(seat);
    events.push_back({event::coinTaken, seat, prize.rank});
    events.push_back({event::prizeTaken, seat, prize.rank});
    if (++score.coins == world.stage.quota) {
        events.push_back({event::quotaMet, seat});
    }
    world.table<Ship>().at(seat).look.laden = prize.kind == kind::artifact;
    int& health = world.table<Fighter>().at(seat).health;
    if (const int missing = CombatTuning::of(world.tuning).fullHealth - health; health > 0 && missing > 0) {
        health += missing;
        events.push_back({event::healed, seat, missing});
    }
}

void takePrizes(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Vec here = world.transforms.at(seat).position;
        for (auto& [id, prize] : world.table<Prize>()) {
            if (!prize.guarded && within(world.transforms.at(id).position, here, world.tuning.pickupRadius)) {
                awardPrize(world, seat, prize, events);
            }
        }
    });
}

void passDoors(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Ship* ship = world.table<Ship>().find(seat);
        const Pixel here = pixelOf(world.transforms.at(seat).position);
        for (const auto& [id, door] : world.table<Door>()) {
            const Pixel bars = door.barrierAt(world.transforms.at(id).position).nearestTo(here);
            if (ship != nullptr && door.rank == ship->doorsPassed && door.opensWith(world.scores.at(seat).coins) &&
                within(bars, here, world.tuning.bodyRadiusPixels)) {
                ++ship->doorsPassed;
                events.push_back({event::checkpoint, seat, door.rank, id});
            }
        }
    });
}

std::vector<Barrier> barriersFor(const World& world, Seat seat) {
    std::vector<Barrier> barriers;
    for (const auto& [id, door] : world.table<Door>()) {
        if (!door.opensWith(world.scores.at(seat).coins)) {
            barriers.push_back(door.barrierAt(world.transforms.at(id).position));
        }
    }
    return barriers;
}

Transform checkpointOf(const World& world, Seat seat) {
    const Ship* ship = world.table<Ship>().find(seat);
    for (const auto& [id, door] : world.table<Door>()) {
        if (ship != nullptr && door.rank + 1 == ship->doorsPassed) {
            return world.transforms.at(id);
        }
    }
    return world.start;
}

QuestGoal QuestGoal::of(int coins, int doorsPassed, int quota) {
    if (coins >= quota) {
        return {};
    }
    if (doorsPassed < coins) {
        return {kind::door, doorsPassed};
    }
    return {coins + 1 == quota ? kind::artifact : kind::keycard, coins};
}

bool QuestGoal::is(const Thing& thing) const {
    const int its = kind == kind::door ? Door::from(thing).rank : Prize::from(thing).rank;
    return thing.kind == kind && (kind == kind::exit || its == rank);
}

QuestGoal QuestGoal::of(const View& view) {
    return of(view.score().coins, view.own.read<Ship>().doorsPassed, view.stage.quota);
}

std::optional<Vec> QuestGoal::placeAmong(const std::vector<Prop>& props) const {
    const auto found = std::ranges::find_if(props, [&](const Prop& prop) { return is(prop.thing); });
    return found != props.end() ? std::optional(found->thing.position) : std::nullopt;
}

} // namespace mazerace
