#include "common/game/race/RaceMode.hpp"

#include "common/game/FloorMode.hpp"
#include "common/game/MazeIndex.hpp"
#include "common/game/RouteReview.hpp"
#include "common/game/Systems.hpp"
#include "common/game/race/Tutorial.hpp"

#include <fmt/core.h>

namespace mazerace::race {
namespace {

using Planner = FloorPlan (*)(const MatchOptions&, int floor);

constexpr ModeTraits raceTraits{.pitch = "Collect coins to open the exit, then reach it first.", .tuning = tuning};

void furnish(World& world, int maze, const Layout& layout, const Transform& teleportsTo) {
    spawn(world, world.exits, {maze, positionOf(layout.exit)}, {});
    for (const Pixel place : layout.coins) {
        spawn(world, world.coins, {maze, positionOf(place)}, {});
    }
    for (const Pixel place : layout.teleporters) {
        spawn(world, world.teleporters, {maze, positionOf(place)}, {teleportsTo});
    }
    for (const Lamp& lamp : layout.lamps) {
        spawn(world, world.lights, {maze, positionOf(lamp.place)}, {lamp.colour, lamp.radius});
    }
    for (const Layout::Trap& trap : layout.traps) {
        // Timed from the floor's start, so that the same run meets the same spikes however long earlier floors took.
        const Tick period = tuning.spikePeriodTicks;
        spawn(world, world.spikes, {maze, positionOf(trap.place)},
              {(trap.spikes.phase + period - world.stage.startsAt % period) % period});
    }
}

std::vector<SeatFeat> raceFeats(const World& world) {
    const MatchOptions& options = world.options;
    std::vector<SeatFeat> feats;
    if (!options.hasUsualMazes()) {
        return feats;
    }
    for (const auto& [seat, score] : world.scores) {
        if (!world.over && score.finishedAt) {
            feats.push_back({seat,
                             {fmt::format("fastest floor {}", world.stage.floor), Feat::Unit::Ticks,
                              *score.finishedAt - world.stage.startsAt}});
            if (options.floors == 0 && !options.timeLimitSeconds) {
                feats.push_back({seat, {"deepest floor", Feat::Unit::Floors, world.stage.floor}});
            }
        } else if (world.over && options.floors > 1 && !options.timeLimitSeconds && score.points > 0) {
            feats.push_back(
                {seat, {fmt::format("most points in {} floors", options.floors), Feat::Unit::Points, score.points}});
        }
    }
    return feats;
}

class RaceMode final : public FloorMode {
public:
    RaceMode(std::string_view name, Planner planner) : m_name(name), m_planner(planner) {}

    std::string_view name() const override { return m_name; }
    const ModeTraits& traits() const override { return raceTraits; }
    bool listed() const override { return m_name != tutorialName; }
    int rulesVersion() const override { return race::rulesVersion; }
    int movementVersion() const override { return race::movementVersion; }

    std::vector<Layout> layoutsOf(const MatchOptions& options, int floor) const override {
        return m_planner(options, floor).mazes;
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

    std::vector<Standing> matchStandings(const World& world) const override { return standingsByPoints(world); }
    std::vector<SeatFeat> feats(const World& world) const override { return raceFeats(world); }
    Review review(const FloorRecord& record, const View& view) const override { return reviewRoute(record, view); }

private:
    World buildFloor(const MatchOptions& options, int floor, Tick tick) const override {
        World next{.options = options, .tuning = tuning, .tick = tick};
        const FloorPlan plan = m_planner(options, floor);
        const Tick startsAt = tick + countdownTicks;
        next.stage = {floor,
                      plan.floorCount,
                      (floor - 1) % themes,
                      plan.rules.quota,
                      startsAt,
                      startsAt + secondsToTicks(plan.rules.seconds)};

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

    Tick ticksToFollow(Tick taken) const override { return chaseTicks + taken / 2; }
    bool needsFinisher(const World& world) const override { return world.stage.floorCount == 0; }

    int pointsFor(const World& world, Seat seat, int place) const override {
        const std::size_t row = std::min(static_cast<std::size_t>(place), placePoints.size()) - 1;
        return placePoints[row] + std::min(world.scores.at(seat).coins - world.stage.quota, mostBonusPoints);
    }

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
