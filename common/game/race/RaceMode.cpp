#include "common/game/race/RaceMode.hpp"

#include "common/game/Systems.hpp"
#include "common/game/race/Layout.hpp"
#include "common/game/race/RaceRules.hpp"
#include "common/game/race/Scoring.hpp"

namespace mazerace::race {
namespace {

template <typename Component>
void spawn(World& world, Table<Component>& table, int maze, Tile tile, const Component& component) {
    const EntityId id = world.nextId++;
    world.transforms.set(id, {maze, centreOf(tile)});
    table.set(id, component);
}

void furnish(World& world, int maze, const Layout& layout, const Transform& teleportsTo) {
    spawn(world, world.exits, maze, layout.exit, {});
    for (const Tile tile : layout.coins) {
        spawn(world, world.coins, maze, tile, {});
    }
    for (const Tile tile : layout.teleporters) {
        spawn(world, world.teleporters, maze, tile, {teleportsTo});
    }
    for (const Layout::Trap& trap : layout.traps) {
        spawn(world, world.spikes, maze, trap.tile, trap.spikes);
    }
}

void putOnStart(World& world, Seat seat) {
    world.transforms.set(seat, world.start);
    world.walkers.set(seat, {});
}

/// Only the racers' accounts carry over from the floor before.
void startFloor(World& world, int floor) {
    World next{.options = world.options, .tuning = tuning, .tick = world.tick};
    const FloorRules rules = floorRules(world.options, floor);
    const Tick startsAt = world.tick + countdownTicks;
    next.stage = {
        floor, world.options.floors, floor - 1, rules.quota, startsAt, startsAt + secondsToTicks(rules.seconds)};

    std::vector<Layout> layouts;
    layouts.reserve(mazesPerFloor);
    for (int maze = 0; maze < mazesPerFloor; ++maze) {
        layouts.push_back(buildLayout(world.options, floor, maze));
    }
    const auto startOf = [&](int maze) {
        return Transform{maze, centreOf(layouts[static_cast<std::size_t>(maze)].start)};
    };
    for (int maze = 0; Layout & layout : layouts) {
        furnish(next, maze, layout, startOf((maze + 1) % mazesPerFloor));
        next.mazes.push_back(std::make_shared<const PixelMask>(std::move(layout.mask)));
        ++maze;
    }
    next.start = startOf(0);

    next.tallies = world.tallies;
    for (const auto& [seat, score] : world.scores) {
        next.scores.set(seat, {.points = score.points, .away = score.away});
        if (!world.tallies.at(seat).left) {
            putOnStart(next, seat);
        }
    }
    world = std::move(next);
}

/// Any move brings an idle racer back.
void retireIdlers(World& world, const Inputs& inputs) {
    for (auto& [seat, tally] : world.tallies) {
        Score& score = world.scores.at(seat);
        if (!inputs[seat].neutral()) {
            tally.idleTicks = 0;
        } else if (world.stage.racingAt(world.tick) && !score.finishedAt) {
            ++tally.idleTicks;
        }
        score.away = tally.left || tally.idleTicks >= idleTicks;
    }
}

template <typename Test>
bool anyScore(const World& world, const Test& test) {
    return std::ranges::any_of(world.scores, [&](const auto& row) { return test(row.component); });
}

void runFloorClock(World& world, Events& events) {
    Stage& stage = world.stage;
    if (!stage.racingAt(world.tick)) {
        return;
    }
    if (anyScore(world, [&](const Score& score) { return score.finishedAt == world.tick; })) {
        // A later finish always gives a later deadline, so only the first counts.
        stage.endsAt = std::min(stage.endsAt, world.tick + chaseTicks + (world.tick - stage.startsAt) / 2);
    }
    if (!anyScore(world, [](const Score& score) { return !score.finishedAt && !score.away; })) {
        stage.endsAt = world.tick;
    }
    if (world.tick == stage.endsAt) {
        scoreFloor(world);
        events.push_back({Event::Kind::FloorEnded});
    }
}

bool hasAnotherFloor(const World& world) {
    const bool endless = world.stage.floorCount == 0;
    return !world.stage.isLastFloor() && world.stage.floor < maxFloors &&
           anyScore(world, [&](const Score& score) { return endless ? score.finishedAt.has_value() : !score.away; });
}

void moveOnAfterIntermission(World& world, Events& events) {
    if (world.tick != world.stage.endsAt + intermissionTicks) {
        return;
    }
    if (hasAnotherFloor(world)) {
        startFloor(world, world.stage.floor + 1);
        events.push_back({Event::Kind::FloorStarted});
    } else {
        world.over = true;
        events.push_back({Event::Kind::MatchEnded});
    }
}

class RaceMode final : public Mode {
public:
    std::string_view name() const override { return "race"; }
    int rulesVersion() const override { return race::rulesVersion; }
    int movementVersion() const override { return race::movementVersion; }

    World create(const MatchOptions& options) const override {
        World world{.options = options};
        startFloor(world, 1);
        return world;
    }

    void join(World& world, Seat seat) const override {
        // Floors that were missed count as behind everyone who played them.
        world.tallies.set(seat, {.placeSum = (world.stage.floor - 1) * maxSeats});
        world.scores.set(seat, {});
        putOnStart(world, seat);
    }

    void leave(World& world, Seat seat) const override {
        world.tallies.at(seat).left = true;
        world.scores.at(seat).away = true;
        world.walkers.erase(seat);
        world.transforms.erase(seat);
    }

    Events predict(World& world, const Inputs& inputs) const override {
        Events events;
        ++world.tick;
        walk(world, inputs);
        collectCoins(world, events);
        springSpikes(world, events);
        chargeTeleporters(world, inputs, events);
        leaveByExits(world, events);
        return events;
    }

    Events step(World& world, const Inputs& inputs) const override {
        Events events = predict(world, inputs);
        retireIdlers(world, inputs);
        runFloorClock(world, events);
        moveOnAfterIntermission(world, events);
        return events;
    }

    std::vector<Standing> floorStandings(const World& world) const override { return race::floorStandings(world); }
    std::vector<Standing> matchStandings(const World& world) const override { return race::matchStandings(world); }
};

} // namespace

const Mode& mode() {
    static const RaceMode instance;
    return instance;
}

} // namespace mazerace::race
