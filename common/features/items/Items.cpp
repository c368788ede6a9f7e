#include "common/features/items/Items.hpp"

#include "common/base/Random.hpp"
#include "common/features/items/ContestedPickups.hpp"
#include "common/features/items/Gates.hpp"
#include "common/features/items/Wisps.hpp"
#include "common/features/pickups/Overlaps.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/sim/TieBreaking.hpp"

namespace mazerace::items {
namespace {

void runTimers(World& world) {
    for (auto& [seat, walker] : world.walkers) {
        Pocket& pocket = world.table<Pocket>().at(seat);
        for (Tick* due : {&pocket.readyAt, &pocket.dashUntil, &pocket.snuffedUntil}) {
            *due = *due > world.tick ? *due : 0;
        }
        walker.torchRadius = pocket.snuffedUntil != 0 ? walker.torchRadius : std::nullopt;
    }
    despawnIf<Thrown>(world,
                      [&](EntityId, const Thrown& thrown) { return thrown.ageAt(world.tick) > thrown.lifeTicks(); });
}

void useItem(const World& world, Seat seat, Pocket& pocket, Events& events) {
    if (pocket.item != Kind::None && pocket.item != Kind::Rolling && pocket.readyAt == 0) {
        pocket.dashUntil = pocket.item == Kind::Boots ? world.tick + dashTicks : pocket.dashUntil;
        events.push_back({event::itemUsed, seat, static_cast<int>(std::exchange(pocket.item, Kind::None))});
    }
}

void takeGems(World& world, SeatSet leftOut, Events& events) {
    std::map<EntityId, std::vector<Claimant>> claims;
    pickups::forEachTouch<Gem>(
        world, kind::gem, world.tuning.pickupRadius, [&](Seat seat) { return !includes(leftOut, seat); },
        [&](Seat seat, EntityId id, Gem) { claims[id].push_back({seat, world.transforms.at(seat).position}); });
    for (const auto& [id, claimants] : claims) {
        const Transform place = world.transforms.at(id);
        events.push_back({event::gemTaken, settleClaim(world, id, place.position, claimants), place.maze, id, place});
        world.table<Gem>().erase(id);
        world.transforms.erase(id);
    }
}

void openChests(World& world, Events& events) {
    pickups::forEachTouch<Chest>(world, kind::chest, world.tuning.pickupRadius, pickups::everyone,
                                 [&](Seat seat, EntityId id, Chest& chest) {
                                     Pocket& pocket = world.table<Pocket>().at(seat);
                                     if (pocket.item == Kind::None && !includes(chest.openedBy, seat)) {
                                         chest.openedBy |= seatBit(seat);
                                         pocket.item = chest.holds;
                                         pocket.readyAt = world.tick + rollTicks;
                                         events.push_back({event::chestOpened, seat, 0, id});
                                     }
                                 });
}

/// By the share of the rivals who are ahead, in the match and on this floor together. After a finish, all trail.
const Odds& oddsFor(const World& world, Seat seat) {
    const auto merit = [&](const Score& score) { return score.points + 2 * std::min(score.coins, world.stage.quota); };
    int ahead = 0;
    int rivals = 0;
    for (const auto& [rival, score] : world.scores) {
        if (score.finishedAt) {
            return oddsInChase;
        }
        if (rival != seat && !score.away) {
            ++rivals;
            ahead += merit(score) > merit(world.scores.at(seat)) ? 1 : 0;
        }
    }
    constexpr int last = oddsFromFrontToBack.size() - 1;
    return rivals > 0 ? oddsFromFrontToBack.at(static_cast<std::size_t>((2 * last * ahead + rivals) / (2 * rivals)))
                      : oddsAlone;
}

/// The dice are the chest's and the tick's, and not the seat's.
Kind rollItem(const World& world, Seat seat, EntityId chest) {
    int roll = Random(world.options.seed, "chest", world.tick, chest).below(100);
    const Odds& odds = oddsFor(world, seat);
    const auto* drawn = std::ranges::find_if(odds, [&](int percent) { return (roll -= percent) < 0; });
    return static_cast<Kind>(drawn - odds.begin() + 1);
}

void throwItem(World& world, Seat seat, Kind item, Input input) {
    if (item == Kind::Gate) {
        raiseGate(world, seat, input);
    } else if (const Transform place = world.transforms.at(seat); item != Kind::Boots) {
        spawn(world, {place.maze, Thing::rounded(place.position)},
              Thrown{item == Kind::Flare ? kind::flare : kind::snuffer, seat, world.tick & Thrown::clockMask});
    }
}

void burstSnuffers(World& world, Events& events) {
    for (const auto& [id, smoke] : world.table<Thrown>()) {
        if (smoke.kind != kind::snuffer || smoke.ageAt(world.tick) != snufferWarningTicks) {
            continue;
        }
        const Transform& place = world.transforms.at(id);
        for (auto& [seat, walker] : world.walkers) {
            const Transform& racer = world.transforms.at(seat);
            if (seat != smoke.thrower && racer.maze == place.maze && inMaze(world, seat) &&
                within(racer.position, place.position, snufferRadius)) {
                world.table<Pocket>().at(seat).snuffedUntil = world.tick + snuffedTicks;
                walker.torchRadius = world.tuning.torchRadius / 2;
                events.push_back({event::itemHit, seat, Hit{Kind::Snuffer, smoke.thrower}.amount()});
            }
        }
    }
}

} // namespace

void move(World& world, const Inputs& inputs, Events& events) {
    runTimers(world);
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Pocket& pocket = world.table<Pocket>().at(seat);
        if (inputs[seat].hands.order.verb == verb::use) {
            useItem(world, seat, pocket, events);
        }

        world.transforms.at(seat).position =
            slideAmongGates(world, seat, velocityOf(inputs[seat], speedOf(pocket, world.tuning)), events);
    });
    flyWisps(world, inputs);
}

void collect(World& world, Events& events) {
    const SeatSet unsure = unsureRacers(world);
    pickups::collectCoins(world, events, darkCoinTicks, unsure);
    takeGems(world, unsure, events);
    openChests(world, events);
}

void referee(World& world, const Inputs& inputs, Events& events) {
    for (const Event& event : Events(events)) {
        if (event.kind == event::gemTaken) {
            world.stage.shared.edit<GemHolders>().seats.at(static_cast<std::size_t>(event.amount)) = event.seat;
        } else if (event.kind == event::chestOpened && world.table<Chest>().at(event.entity).holds == Kind::Rolling) {
            world.table<Pocket>().at(event.seat).item = rollItem(world, event.seat, event.entity);
        } else if (event.kind == event::itemUsed) {
            throwItem(world, event.seat, static_cast<Kind>(event.amount), inputs[event.seat]);
        } else if (event.kind == event::barred) {
            if (Thrown& gate = world.table<Thrown>().at(event.entity); !includes(gate.hit, event.seat)) {
                gate.hit |= seatBit(event.seat);
                events.push_back({event::itemHit, event.seat, Hit{Kind::Gate, gate.thrower}.amount()});
            }
        }
    }
    burstSnuffers(world, events);
    hopWisps(world, inputs, events);
    noteContests(world);
}

int gemsHeld(const World& world, Seat seat) {
    return static_cast<int>(std::ranges::count(world.stage.shared.read<GemHolders>().seats, seat));
}

} // namespace mazerace::items
