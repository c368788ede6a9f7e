#include "common/game/flight/Quest.hpp"

#include "common/game/Systems.hpp"

namespace mazerace {

void awardPrize(World& world, Seat seat, Prize& prize, Events& events) {
    Score& score = world.scores.at(seat);
    if (score.coins != prize.rank) {
        return;
    }
    prize.takenBy |= std::uint64_t{1} << seat;
    events.push_back({Event::Kind::CoinTaken, seat, prize.rank});
    if (++score.coins == world.stage.quota) {
        events.push_back({Event::Kind::QuotaMet, seat});
    }
    if (Ship* ship = world.ships.find(seat)) {
        ship->look.laden = prize.kind == Thing::Kind::Artifact;
    }
    if (Fighter* fighter = world.fighters.find(seat); fighter != nullptr && fighter->health > 0) {
        fighter->health = world.tuning.fullHealth;
    }
}

void takePrizes(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Vec here = world.transforms.at(seat).position;
        for (auto& [id, prize] : world.prizes) {
            if (!prize.guarded && within(world.transforms.at(id).position, here, world.tuning.pickupRadius)) {
                awardPrize(world, seat, prize, events);
            }
        }
    });
}

void passDoors(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Ship* ship = world.ships.find(seat);
        const Pixel here = pixelOf(world.transforms.at(seat).position);
        for (const auto& [id, door] : world.doors) {
            const Pixel bars = door.barrierAt(world.transforms.at(id).position).nearestTo(here);
            if (ship != nullptr && door.rank == ship->doorsPassed && door.opensWith(world.scores.at(seat).coins) &&
                within(bars, here, world.tuning.bodyRadiusPixels)) {
                ++ship->doorsPassed;
                events.push_back({Event::Kind::Checkpoint, seat});
            }
        }
    });
}

std::vector<Barrier> barriersFor(const World& world, Seat seat) {
    std::vector<Barrier> barriers;
    for (const auto& [id, door] : world.doors) {
        if (!door.opensWith(world.scores.at(seat).coins)) {
            barriers.push_back(door.barrierAt(world.transforms.at(id).position));
        }
    }
    return barriers;
}

Transform checkpointOf(const World& world, Seat seat) {
    const Ship* ship = world.ships.find(seat);
    for (const auto& [id, door] : world.doors) {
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
        return {Thing::Kind::Door, doorsPassed};
    }
    return {coins + 1 == quota ? Thing::Kind::Artifact : Thing::Kind::Keycard, coins};
}

bool QuestGoal::is(const Thing& thing) const {
    const int its = kind == Thing::Kind::Door ? Door::from(thing.detail).rank : Prize::from(thing).rank;
    return thing.kind == kind && (kind == Thing::Kind::Exit || its == rank);
}

Vec placeOfGoal(const World& world, Seat seat) {
    const auto goal = QuestGoal::of(world.scores.at(seat).coins, world.ships.at(seat).doorsPassed, world.stage.quota);
    for (const auto& [id, door] : world.doors) {
        if (goal == QuestGoal{Thing::Kind::Door, door.rank}) {
            return world.transforms.at(id).position;
        }
    }
    for (const auto& [id, prize] : world.prizes) {
        if (goal == QuestGoal{prize.kind, prize.rank}) {
            return world.transforms.at(id).position;
        }
    }
    return world.exitOf(0);
}

} // namespace mazerace
