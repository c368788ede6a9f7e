#include "common/game/Systems.hpp"

#include "common/maze/Slide.hpp"

namespace mazerace {
namespace {

/// Calls `act(seat, walker)` for each racer who can move and touch things this tick.
template <typename Act>
void forEachFreeRacer(World& world, const Act& act) {
    if (!world.stage.racingAt(world.tick)) {
        return;
    }
    for (auto& [seat, walker] : world.walkers) {
        if (inMaze(world, seat) && !stunnedAt(walker, world.tuning, world.tick)) {
            act(seat, walker);
        }
    }
}

/// Calls `touch(component)` for each entity of a table that is within the radius of a racer.
template <typename Component, typename Touch>
void forEachTouched(const World& world, Table<Component>& table, Seat seat, int radius, const Touch& touch) {
    const Transform racer = world.transforms.at(seat);
    for (auto& [id, component] : table) {
        const Transform& place = world.transforms.at(id);
        if (place.maze == racer.maze && within(place.position, racer.position, radius)) {
            touch(component);
        }
    }
}

} // namespace

bool inMaze(const World& world, Seat seat) {
    return world.transforms.at(seat).maze != Transform::nowhere && !world.scores.at(seat).finishedAt &&
           !travellingAt(world.walkers.at(seat), world.tuning, world.tick);
}

void walk(World& world, const Inputs& inputs) {
    const Footprint body(world.tuning.bodyRadiusPixels);
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Transform& racer = world.transforms.at(seat);
        racer.position =
            slide(world.mask(racer.maze), body, racer.position, velocityOf(inputs[seat], world.tuning.speed));
    });
}

void collectCoins(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        forEachTouched(world, world.coins, seat, world.tuning.pickupRadius, [&](Coin& coin) {
            if (coin.taken(seat)) {
                return;
            }
            coin.take(seat);
            events.push_back({Event::Kind::CoinTaken, seat});
            if (++world.scores.at(seat).coins == world.stage.quota) {
                events.push_back({Event::Kind::QuotaMet, seat});
            }
        });
    });
}

void springSpikes(World& world, Events& events) {
    const Tuning& tuning = world.tuning;
    forEachFreeRacer(world, [&](Seat seat, Walker& walker) {
        forEachTouched(world, world.spikes, seat, tuning.padRadius, [&](Spikes spikes) {
            const bool spared = stunnedAt(walker, tuning, world.tick - tuning.graceTicks);
            if (!spared && raisedAt(spikes, tuning, world.tick)) {
                walker.stunnedAt = world.tick;
                events.push_back({Event::Kind::Stunned, seat});
            }
        });
    });
}

void chargeTeleporters(World& world, const Inputs& inputs, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker& walker) {
        const Teleporter* underfoot = nullptr;
        if (inputs[seat].neutral()) {
            forEachTouched(world, world.teleporters, seat, world.tuning.padRadius,
                           [&](const Teleporter& teleporter) { underfoot = &teleporter; });
        }
        walker.charge = underfoot != nullptr ? walker.charge + 1 : 0;
        if (underfoot == nullptr || walker.charge < world.tuning.chargeTicks) {
            return;
        }
        // The racer moves at the start of the trip, so that the far side has reached the client by its end.
        Transform& racer = world.transforms.at(seat);
        racer = underfoot->destination.value_or(Transform{Transform::nowhere, racer.position});
        walker.charge = 0;
        walker.departedAt = world.tick;
        ++world.scores.at(seat).teleports;
        events.push_back({Event::Kind::Teleported, seat});
    });
}

void leaveByExits(World& world, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Score& score = world.scores.at(seat);
        if (score.coins >= world.stage.quota) {
            forEachTouched(world, world.exits, seat, world.tuning.padRadius, [&](Exit) {
                score.finishedAt = world.tick;
                events.push_back({Event::Kind::Finished, seat});
            });
        }
    });
}

} // namespace mazerace
