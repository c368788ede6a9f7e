#include "common/game/race/RaceMode.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/game/Systems.hpp"
#include "common/game/race/RaceReview.hpp"
#include "common/game/race/Scoring.hpp"
#include "common/game/race/Tutorial.hpp"

namespace mazerace::race {
namespace {

using Planner = FloorPlan (*)(const MatchOptions&, int floor);

template <typename Component>
void spawn(World& world, Table<Component>& table, int maze, Pixel place, const Component& component) {
    const EntityId id = world.nextId++;
    world.transforms.set(id, {maze, positionOf(place)});
    table.set(id, component);
}

void furnish(World& world, int maze, const Layout& layout, const Transform& teleportsTo) {
    spawn(world, world.exits, maze, layout.exit, {});
    for (const Pixel place : layout.coins) {
        spawn(world, world.coins, maze, place, {});
    }
    for (const Pixel place : layout.teleporters) {
        spawn(world, world.teleporters, maze, place, {teleportsTo});
    }
    for (const Lamp& lamp : layout.lamps) {
        spawn(world, world.lights, maze, lamp.place, {lamp.colour, lamp.radius});
    }
    for (const Layout::Trap& trap : layout.traps) {
        // Timed from the floor's start, so that the same run meets the same spikes however long earlier floors took.
        const Tick period = tuning.spikePeriodTicks;
        spawn(world, world.spikes, maze, trap.place,
              {(trap.spikes.phase + period - world.stage.startsAt % period) % period});
    }
}

void putOnStart(World& world, Seat seat) {
    world.transforms.set(seat, world.start);
    world.walkers.set(seat, {});
}

World buildFloor(const MatchOptions& options, int floor, Tick tick, Planner planner) {
    World next{.options = options, .tuning = tuning, .tick = tick};
    const FloorPlan plan = planner(options, floor);
    const Tick startsAt = tick + countdownTicks;
    next.stage = {
        floor, plan.floorCount, floor - 1, plan.rules.quota, startsAt, startsAt + secondsToTicks(plan.rules.seconds)};

    const auto startOf = [&](std::size_t maze) {
        return Transform{static_cast<int>(maze), positionOf(plan.mazes[maze].start)};
    };
    for (std::size_t maze = 0; maze < plan.mazes.size(); ++maze) {
        furnish(next, static_cast<int>(maze), plan.mazes[maze], startOf((maze + 1) % plan.mazes.size()));
        next.mazes.push_back(plan.mazes[maze].mask);
        next.indexes.push_back(std::make_shared<const MazeIndex>(next, static_cast<int>(maze)));
    }
    next.start = startOf(0);
    next.board = options.map ? options.map->content->board : nullptr;
    return next;
}

/// Only the racers' accounts carry over from the floor before.
void startNextFloor(World& world) {
    World next = world.nextFloor->result();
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

bool mayHaveAnotherFloor(const Stage& stage) {
    return !stage.isLastFloor() && stage.floor < maxFloors;
}

bool hasAnotherFloor(const World& world) {
    const bool endless = world.stage.floorCount == 0;
    return mayHaveAnotherFloor(world.stage) &&
           anyScore(world, [&](const Score& score) { return endless ? score.finishedAt.has_value() : !score.away; });
}

void runIntermission(World& world, Planner planner, Events& events) {
    const Tick over = world.stage.endsAt + tuning.intermissionTicks;
    if (world.tick >= world.stage.endsAt && !world.nextFloor && mayHaveAnotherFloor(world.stage)) {
        world.nextFloor =
            std::make_shared<Chore<World>>(over, [options = world.options, floor = world.stage.floor + 1, over,
                                                  planner] { return buildFloor(options, floor, over, planner); });
    }
    if (world.tick != over) {
        return;
    }
    if (hasAnotherFloor(world)) {
        startNextFloor(world);
        events.push_back({Event::Kind::FloorStarted});
    } else {
        world.over = true;
        events.push_back({Event::Kind::MatchEnded});
    }
}

class RaceMode final : public Mode {
public:
    RaceMode(std::string_view name, Planner planner) : m_name(name), m_planner(planner) {}

    std::string_view name() const override { return m_name; }
    bool listed() const override { return m_name != tutorialName; }
    int rulesVersion() const override { return race::rulesVersion; }
    int movementVersion() const override { return race::movementVersion; }

    World create(const MatchOptions& options) const override { return buildFloor(options, 1, 0, m_planner); }

    std::vector<PixelMask> wallsOf(const MatchOptions& options, int floor) const override {
        std::vector<PixelMask> walls;
        for (const Layout& layout : m_planner(options, floor).mazes) {
            walls.push_back(*layout.mask);
        }
        return walls;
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
        runIntermission(world, m_planner, events);
        return events;
    }

    std::vector<Standing> floorStandings(const World& world) const override { return race::floorStandings(world); }
    std::vector<Standing> matchStandings(const World& world) const override { return race::matchStandings(world); }
    std::vector<SeatFeat> feats(const World& world) const override { return race::feats(world); }
    Review review(const FloorRecord& record, const View& view) const override { return race::review(record, view); }

private:
    std::string_view m_name;
    Planner m_planner;
};

} // namespace

const Mode& mode() {
    static const RaceMode instance("race", &planFloor);
    return instance;
}

const Mode& tutorial() {
    static const RaceMode instance(tutorialName, &planTutorial);
    return instance;
}

} // namespace mazerace::race
