#include "common/game/Systems.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/maze/Slide.hpp"

#include <span>

namespace mazerace {
namespace {

/// Calls `touch(seat, component)` for each entity of a table and each free racer who is `keen` and within its radius.
template <typename Component, typename Keen, typename Touch>
void forEachTouch(World& world, Table<Component>& table, Thing::Kind kind, int radius, const Keen& keen,
                  const Touch& touch) {
    struct Toucher {
        Seat seat;
        int maze;
        int x;
        int y;
    };
    std::array<Toucher, maxSeats> storage; // Left unset, since few of them are used.
    std::size_t count = 0;
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Transform& racer = world.transforms.at(seat);
        if (keen(seat) && (world.indexes.empty() ||
                           world.indexes[static_cast<std::size_t>(racer.maze)]->isNear(kind, racer.position))) {
            storage.at(count++) = {seat, racer.maze, racer.position.x, racer.position.y};
        }
    });
    for (auto row = table.begin(); count > 0 && row != table.end(); ++row) {
        const Transform place = world.transforms.at(row->id);
        for (const Toucher& racer : std::span(storage).first(count)) {
            if (racer.maze == place.maze && within(place.position, Vec{racer.x, racer.y}, radius)) {
                touch(racer.seat, row->component);
            }
        }
    }
}

constexpr auto everyone = [](Seat /*seat*/) { return true; };

} // namespace

bool inMaze(const World& world, Seat seat) {
    return world.transforms.at(seat).maze != Transform::nowhere && !world.scores.at(seat).isDone() &&
           !travellingAt(world.walkers.at(seat), world.tuning, world.tick);
}

bool inWeb(const World& world, const Transform& racer) {
    return std::ranges::any_of(world.webs, [&](const auto& web) {
        const Transform& place = world.transforms.at(web.id);
        return world.tick < web.component.goneAt && place.maze == racer.maze &&
               within(place.position, racer.position, world.tuning.webRadius);
    });
}

void walk(World& world, const Inputs& inputs) {
    const Footprint body(world.tuning.bodyRadiusPixels);
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Transform& racer = world.transforms.at(seat);
        racer.position =
            slide(world.mask(racer.maze), body, racer.position,
                  velocityOf(inputs[seat], inWeb(world, racer) ? world.tuning.webSpeed : world.tuning.speed));
    });
}

void collectCoins(World& world, Events& events) {
    forEachTouch(world, world.coins, Thing::Kind::Coin, world.tuning.pickupRadius, everyone,
                 [&](Seat seat, Coin& coin) {
                     if (coin.taken(seat)) {
                         return;
                     }
                     coin.take(seat);
                     events.push_back({Event::Kind::CoinTaken, seat});
                     if (++world.scores.at(seat).coins == world.stage.quota) {
                         events.push_back({Event::Kind::QuotaMet, seat});
                     }
                 });
}

void springSpikes(World& world, Events& events) {
    const Tuning& tuning = world.tuning;
    forEachTouch(world, world.spikes, Thing::Kind::Spikes, tuning.padRadius, everyone, [&](Seat seat, Spikes spikes) {
        Walker& walker = world.walkers.at(seat);
        const bool spared = stunnedAt(walker, tuning, world.tick - tuning.graceTicks);
        if (!spared && raisedAt(spikes, tuning, world.tick)) {
            walker.stunnedAt = world.tick;
            events.push_back({Event::Kind::Stunned, seat});
        }
    });
}

void chargeTeleporters(World& world, const Inputs& inputs, Events& events) {
    std::array<const Teleporter*, maxSeats> stoodOn{};
    forEachTouch(
        world, world.teleporters, Thing::Kind::Teleporter, world.tuning.padRadius,
        [&](Seat seat) { return inputs[seat].neutral(); },
        [&](Seat seat, const Teleporter& teleporter) { stoodOn.at(static_cast<std::size_t>(seat)) = &teleporter; });
    forEachFreeRacer(world, [&](Seat seat, Walker& walker) {
        const Teleporter* underfoot = stoodOn.at(static_cast<std::size_t>(seat));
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
    const auto hasQuota = [&](Seat seat) { return world.stage.exitOpenWith(world.scores.at(seat).coins); };
    forEachTouch(world, world.exits, Thing::Kind::Exit, world.tuning.padRadius, hasQuota, [&](Seat seat, Exit) {
        world.scores.at(seat).finishedAt = world.tick;
        events.push_back({Event::Kind::Finished, seat});
    });
}

} // namespace mazerace
