#include "common/features/pickups/Pickups.hpp"

#include "common/base/JsonWriter.hpp"
#include "common/features/pickups/Overlaps.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace::pickups {
namespace {

void exitJson(const Thing& /*exit*/, const View& view, JsonWriter& json) {
    json.add("open", view.stage.exitOpenWith(view.score().coins));
}

void coinJson(const Thing& coin, const View& view, JsonWriter& json) {
    json.add("dark_ticks", std::max(Coin::from(coin).darkUntil - view.tick - 1, 0));
}

void teleporterJson(const Thing& teleporter, const View& /*view*/, JsonWriter& json) {
    if (const std::optional<TeleporterHint> beyond = TeleporterHint::of(teleporter)) {
        json.addObject("beyond", {{"maze", beyond->maze}, {"exit", beyond->exitIsNear ? "near" : "far"}});
    } else {
        json.add("beyond", nullptr);
    }
}

void spikesJson(const Thing& spikes, const View& view, JsonWriter& json) {
    const Tick cycle = spikeCycle(Spikes::from(spikes), view.tuning, view.tick);
    const bool raised = cycle < view.tuning.spikeRaisedTicks;
    const Tick changesAt = raised ? view.tuning.spikeRaisedTicks : view.tuning.spikePeriodTicks;
    json.add({{"raised", raised}, {"changes_in_ticks", changesAt - cycle}});
}

bool teleportersLeadSomewhere(const World& world) {
    return std::ranges::all_of(world.table<Teleporter>(), [&](const auto& row) {
        return row.component.destination && canStand(world, *row.component.destination);
    });
}

} // namespace

const Feature& feature() {
    using Symbol = ThingType::Symbol;
    static const Feature instance{.components = declare<Coin, Teleporter, Exit, Spikes, LampLight>(),
                                  .things = {{.kind = kind::coin,
                                              .name = "coin",
                                              .glints = true,
                                              .goal = ThingType::Goal::InAnyOrder,
                                              .symbol = Symbol::Coin,
                                              .predictedAs = &Coin::declaration,
                                              .json = coinJson},
                                             {.kind = kind::teleporter,
                                              .name = "teleporter",
                                              .symbol = Symbol::Ring,
                                              .predictedAs = &Teleporter::declaration,
                                              .json = teleporterJson},
                                             {.kind = kind::exit,
                                              .name = "exit",
                                              .symbol = Symbol::Exit,
                                              .predictedAs = &Exit::declaration,
                                              .json = exitJson},
                                             {.kind = kind::spikes,
                                              .name = "spikes",
                                              .symbol = Symbol::Spikes,
                                              .predictedAs = &Spikes::declaration,
                                              .json = spikesJson},
                                             {.kind = kind::lamp, .name = "lamp"}},
                                  .isSound = teleportersLeadSomewhere};
    return instance;
}

void addMaze(World& world, const MazeLayout& layout) {
    const auto maze = static_cast<int>(world.mazes.size());
    world.start = maze == 0 ? Transform{0, positionOf(layout.start)} : world.start;
    world.mazes.push_back(layout.mask);
    world.arrivals.push_back(tileOf(layout.start));
    spawn(world, {maze, positionOf(layout.exit)}, Exit{});
}

void addLamps(World& world, int maze, const MazeLayout& layout) {
    for (const Lamp& lamp : layout.lamps) {
        spawn(world, {maze, positionOf(lamp.place)}, LampLight{lamp.colour, lamp.radius});
    }
}

void collectCoins(World& world, Events& events, Tick darkTicks, SeatSet leftOut) {
    const auto keen = [&](Seat seat) { return !includes(leftOut, seat); };
    forEachTouch<Coin>(world, kind::coin, world.tuning.pickupRadius, keen, [&](Seat seat, EntityId id, Coin& coin) {
        const bool takenThisTick = coin.darkUntil == world.tick + darkTicks;
        if (includes(coin.takenBy, seat) || (world.tick < coin.darkUntil && !takenThisTick)) {
            return;
        }
        coin.darkUntil = world.tick + darkTicks;
        coin.takenBy |= seatBit(seat);
        events.push_back({event::coinTaken, seat, 0, id});
        if (++world.scores.at(seat).coins == world.stage.quota) {
            events.push_back({event::quotaMet, seat});
        }
    });
}

void springSpikes(World& world, Events& events) {
    const Tuning& tuning = world.tuning;
    forEachTouch<Spikes>(world, kind::spikes, tuning.padRadius, everyone, [&](Seat seat, EntityId, Spikes spikes) {
        Walker& walker = world.walkers.at(seat);
        const bool spared = stunnedAt(walker, tuning, world.tick - tuning.graceTicks);
        if (!spared && raisedAt(spikes, tuning, world.tick)) {
            walker.stunnedAt = world.tick;
            events.push_back({event::stunned, seat});
        }
    });
}

void chargeTeleporters(World& world, const Inputs& inputs, Events& events) {
    std::array<const Teleporter*, maxSeats> stoodOn{};
    forEachTouch<Teleporter>(
        world, kind::teleporter, world.tuning.padRadius, [&](Seat seat) { return inputs[seat].neutral(); },
        [&](Seat seat, EntityId, const Teleporter& teleporter) {
            stoodOn.at(static_cast<std::size_t>(seat)) = &teleporter;
        });
    forEachFreeRacer(world, [&](Seat seat, Walker& walker) {
        const Teleporter* underfoot = stoodOn.at(static_cast<std::size_t>(seat));
        walker.charge = underfoot != nullptr ? walker.charge + 1 : 0;
        if (underfoot == nullptr || walker.charge < world.tuning.chargeTicks) {
            return;
        }
        // The racer moves at the start of the trip, so that the far side has reached the client by its end.
        Transform& racer = world.transforms.at(seat);
        events.push_back({.kind = event::teleported, .seat = seat, .place = racer});
        racer = underfoot->destination.value_or(Transform{Transform::nowhere, racer.position});
        walker.charge = 0;
        walker.departedAt = world.tick;
        ++world.scores.at(seat).teleports;
    });
}

void leaveByExits(World& world, Events& events) {
    const auto hasQuota = [&](Seat seat) { return world.stage.exitOpenWith(world.scores.at(seat).coins); };
    forEachTouch<Exit>(world, kind::exit, world.tuning.padRadius, hasQuota, [&](Seat seat, EntityId, Exit) {
        world.scores.at(seat).finishedAt = world.tick;
        events.push_back({event::finished, seat});
    });
}

} // namespace mazerace::pickups
