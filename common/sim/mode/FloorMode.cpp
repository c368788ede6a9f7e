#include "common/sim/mode/FloorMode.hpp"

#include "common/sim/MazeIndex.hpp"

#include <limits>
#include <map>

namespace mazerace {
namespace {

/// Lower is better, compared from the left.
using Rank = std::tuple<int, int, int>;
using Ranks = std::map<Seat, Rank>;

constexpr int lastOfAll = std::numeric_limits<int>::max();

int placeOf(const Ranks& ranks, Seat seat) {
    const Rank& own = ranks.at(seat);
    return 1 + static_cast<int>(std::ranges::count_if(ranks, [&](const auto& other) { return other.second < own; }));
}

template <typename StepsLeft>
Ranks floorRanks(const World& world, const StepsLeft& stepsLeft) {
    Ranks ranks;
    for (const auto& [seat, score] : world.scores) {
        const Transform* racer = world.transforms.find(seat);
        if (score.finishedAt) {
            ranks[seat] = {*score.finishedAt, 0, 0};
        } else {
            ranks[seat] = {lastOfAll, -score.coins, racer != nullptr ? stepsLeft(seat).value_or(lastOfAll) : lastOfAll};
        }
    }
    return ranks;
}

template <typename PlaceOf>
std::vector<Standing> standings(const World& world, const PlaceOf& place) {
    std::vector<Standing> rows;
    for (const auto& [seat, score] : world.scores) {
        const MatchTotals& totals = world.totals.at(seat);
        rows.push_back({seat, place(seat), score.points, totals.floorsFinished, score.coins, totals.floorPoints});
        if (score.finishedAt) {
            rows.back().finishTicks = *score.finishedAt - world.stage.startsAt;
            rows.back().wonGame = world.stage.isLastFloor();
        }
    }
    std::ranges::sort(rows, {}, [](const Standing& row) { return std::pair(row.place, row.seat); });
    return rows;
}

/// Any input brings an idle racer back.
void retireIdlers(World& world, const Inputs& inputs) {
    for (auto& [seat, totals] : world.totals) {
        Score& score = world.scores.at(seat);
        if (!inputs[seat].idle()) {
            totals.idleTicks = 0;
        } else if (world.stage.racingAt(world.tick) && !score.finishedAt) {
            ++totals.idleTicks;
        }
        score.away = totals.left || totals.idleTicks >= idleTicks;
    }
}

template <typename Test>
bool anyScore(const World& world, const Test& test) {
    return std::ranges::any_of(world.scores, [&](const auto& row) { return test(row.component); });
}

bool mayHaveAnotherFloor(const Stage& stage) {
    return !stage.isLastFloor() && stage.floor < maxFloors;
}

} // namespace

World FloorMode::makeFloor(const MatchOptions& options, int floor, Tick tick) const {
    World world(traits());
    world.options = options;
    world.tick = tick;
    world.board = options.map ? options.map->content->board : nullptr;
    world.stage.floor = floor;
    world.stage.floorCount = traits().floorCount(options.floors);
    world.stage.startsAt = tick + countdownTicks;
    buildFloor(world);

    indexMazes(world);
    return world;
}

void FloorMode::putOnStart(World& world, Seat seat) const {
    world.transforms.set(seat, world.start);
    world.walkers.set(seat, {});
    equip(world, seat);
}

void FloorMode::join(World& world, Seat seat) const {
    if (MatchTotals* totals = world.totals.find(seat)) {
        totals->left = false;
        totals->idleTicks = 0;
        world.scores.at(seat).away = false;
    } else {
        // Floors that were missed count as behind everyone who played them.
        world.totals.set(seat, {.placeSum = (world.stage.floor - 1) * maxSeats});
        world.scores.set(seat, {});
    }
    putOnStart(world, seat);
}

void FloorMode::leave(World& world, Seat seat) const {
    world.totals.at(seat).left = true;
    world.scores.at(seat).away = true;
    world.walkers.erase(seat);
    world.transforms.erase(seat);
}

void FloorMode::hurry(World& world) const {
    constexpr Tick noticeTicks = ticksPerSecond / 2; // Time to make the next floor again, for its new start.
    Stage& stage = world.stage;
    if (stage.racingAt(world.tick + 1)) {
        stage.endsAt = world.tick + 1;
    } else if (world.tick >= stage.endsAt &&
               world.tick + noticeTicks < stage.intermissionEnd(world.tuning.intermissionTicks)) {
        stage.hurriedTo = world.tick + noticeTicks;
        world.nextFloor = nullptr;
    }
}

Events FloorMode::predict(World& world, const Inputs& inputs) const {
    Events events;
    ++world.tick;
    runPredicted(world, inputs, events);
    return events;
}

Events FloorMode::step(World& world, const Inputs& inputs) const {
    Events events = predict(world, inputs);
    referee(world, inputs, events);
    retireIdlers(world, inputs);
    runFloorClock(world, events);
    runIntermission(world, events);
    for (Event& each : events) {
        each.tick = world.tick;
    }
    return events;
}

void FloorMode::runFloorClock(World& world, Events& events) const {
    Stage& stage = world.stage;
    if (!stage.racingAt(world.tick)) {
        return;
    }
    if (!world.options.daily && anyScore(world, [&](const Score& score) { return score.finishedAt == world.tick; })) {
        // A later finish always gives a later deadline, so only the first counts.
        stage.endsAt = std::min(stage.endsAt, world.tick + ticksToFollow(world.tick - stage.startsAt));
    }
    if (!anyScore(world, [](const Score& score) { return !score.isDone() && !score.away; })) {
        stage.endsAt = world.tick;
    }
    if (world.tick == stage.endsAt) {
        world.task = nullptr;
        closeFloor(world);
        scoreFloor(world);
        events.push_back({event::floorEnded});
    }
}

std::optional<int> FloorMode::stepsLeft(const World& world, Seat seat) const {
    const Transform& racer = world.transforms.at(seat);
    return world.indexes.at(static_cast<std::size_t>(racer.maze))->stepsToExit(racer.position);
}

void FloorMode::scoreFloor(World& world) const {
    const Ranks ranks = floorRanks(world, [&](Seat seat) { return stepsLeft(world, seat); });
    for (auto& [seat, score] : world.scores) {
        MatchTotals& totals = world.totals.at(seat);
        totals.floorPlace = placeOf(ranks, seat);
        totals.placeSum += totals.floorPlace;
        totals.floorPoints =
            score.finishedAt ? pointsFor(world, seat, totals.floorPlace) : pointsWithoutFinish(world, seat);
        totals.floorsFinished += score.finishedAt ? 1 : 0;
        score.points += totals.floorPoints;
    }
}

bool FloorMode::goesOn(const World& world) const {
    const bool strict = needsFinisher(world);
    return mayHaveAnotherFloor(world.stage) && anyScore(world, [&](const Score& score) {
               return strict ? score.finishedAt.has_value() : !score.away && !score.isOut();
           });
}

void FloorMode::runIntermission(World& world, Events& events) const {
    const Tick over = world.stage.intermissionEnd(world.tuning.intermissionTicks);
    if (world.tick >= world.stage.endsAt && !world.nextFloor && mayHaveAnotherFloor(world.stage)) {
        world.nextFloor =
            std::make_shared<DeferredTask<World>>(over, [this, options = world.options, floor = world.stage.floor + 1,
                                                         over] { return makeFloor(options, floor, over); });
    }
    if (world.tick != over) {
        return;
    }
    if (goesOn(world)) {
        startNextFloor(world);
        events.push_back({event::floorStarted});
    } else {
        world.over = true;
        events.push_back({event::matchEnded});
    }
}

/// Only the players' accounts, and what they carry, go on from the floor before.
void FloorMode::startNextFloor(World& world) const {
    World next = world.nextFloor->result();
    next.totals = world.totals;
    for (const auto& [declaration, table] : world.tables) {
        if (declaration->carriesOver) {
            next.tables.put(*declaration, table->clone());
        }
    }
    for (const auto& [seat, score] : world.scores) {
        next.scores.set(seat, {.points = score.points, .away = score.away, .lives = score.lives});
        if (!world.totals.at(seat).left) {
            putOnStart(next, seat);
        }
    }
    world = std::move(next);
}

std::vector<Standing> FloorMode::floorStandings(const World& world) const {
    return standings(world, [&](Seat seat) { return world.totals.at(seat).floorPlace; });
}

std::vector<Standing> FloorMode::matchStandings(const World& world) const {
    Ranks ranks;
    for (const auto& [seat, totals] : world.totals) {
        ranks[seat] = {-world.scores.at(seat).points, -totals.floorsFinished, totals.placeSum};
    }
    return standings(world, [&](Seat seat) { return placeOf(ranks, seat); });
}

} // namespace mazerace
