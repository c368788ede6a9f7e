#include "common/modes/race/RaceMode.hpp"

#include "common/features/items/ItemPlacement.hpp"
#include "common/features/items/Items.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/features/pickups/RouteAnalysis.hpp"
#include "common/modes/race/RaceAwards.hpp"
#include "common/modes/race/RaceBrain.hpp"
#include "common/modes/race/Tutorial.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/mode/FloorMode.hpp"

#include <fmt/core.h>

namespace mazerace::race {
namespace {

using FloorPlanner = FloorPlan (*)(const MatchOptions&, int floor);

void furnish(World& world, int maze, const MazeLayout& layout, const Transform& teleportsTo) {
    pickups::addMaze(world, layout);
    for (const Pixel place : layout.coins) {
        spawn(world, {maze, positionOf(place)}, Coin{});
    }
    for (const Pixel place : layout.teleporters) {
        spawn(world, {maze, positionOf(place)}, Teleporter{teleportsTo});
    }
    pickups::addLamps(world, maze, layout);
    for (const MazeLayout::Trap& trap : layout.traps) {
        // Timed from the floor's start, so that the same run meets the same spikes however long earlier floors took.
        const Tick period = tuning.spikePeriodTicks;
        spawn(world, {maze, positionOf(trap.place)},
              Spikes{(trap.phase + period - world.stage.startsAt % period) % period});
    }
}

std::vector<SeatFeat> raceFeats(const World& world) {
    const MatchOptions& options = world.options;
    std::vector<SeatFeat> feats;
    if (!options.hasUsualMazes()) {
        return feats;
    }
    const std::string_view variant = options.items ? "" : " without items";
    for (const auto& [seat, score] : world.scores) {
        if (!world.over && score.finishedAt) {
            if (!options.items) {
                feats.push_back({seat,
                                 {fmt::format("fastest floor {}", world.stage.floor), Feat::Unit::Ticks,
                                  *score.finishedAt - world.stage.startsAt}});
            }
            if (options.floors == 0 && !options.timeLimitSeconds) {
                feats.push_back(
                    {seat, {fmt::format("deepest floor{}", variant), Feat::Unit::Floors, world.stage.floor}});
            }
        } else if (world.over && options.floors > 1 && !options.timeLimitSeconds && score.points > 0) {
            feats.push_back({seat,
                             {fmt::format("most points in {} floors{}", options.floors, variant), Feat::Unit::Points,
                              score.points}});
        }
    }
    return feats;
}

class RaceMode final : public FloorMode {
public:
    RaceMode(std::string_view name, FloorPlanner planner)
        : FloorMode({.name = name,
                     .rulesVersion = rulesVersion,
                     .movementVersion = movementVersion,
                     .listed = name != tutorialName,
                     .features = {&pickups::feature(), &items::feature()},
                     .makeBrain = name != tutorialName ? bots::brainOf<bots::RaceBrain> : makeGuide,
                     .pitch = "Collect coins to open the exit, then reach it first.",
                     .tuning = {tuning},
                     .hasItems = true}),
          m_planner(planner) {}

    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const override {
        return m_planner(options, floor).mazes;
    }

    std::vector<SeatFeat> feats(const World& world) const override { return raceFeats(world); }
    Review review(const FloorRecord& record, const View& view) const override { return reviewRoute(record, view); }
    std::vector<Merit> merits(const FloorRecord& record, const View& view) const override {
        return meritsOf(record, view);
    }

private:
    void runPredicted(World& world, const Inputs& inputs, Events& events) const override {
        if (items::areOn(world.stage)) {
            items::move(world, inputs, events);
            items::collect(world, events);
        } else {
            walk(world, inputs);
            pickups::collectCoins(world, events);
        }
        pickups::springSpikes(world, events);
        pickups::chargeTeleporters(world, inputs, events);
        pickups::leaveByExits(world, events);
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        if (items::areOn(world.stage)) {
            items::referee(world, inputs, events);
        }
    }

    void equip(World& world, Seat seat) const override { world.table<items::Pocket>().set(seat, {}); }

    void buildFloor(World& world) const override {
        Stage& stage = world.stage;
        const FloorPlan plan = m_planner(world.options, stage.floor);
        stage.floorCount = plan.floorCount;
        stage.theme = (stage.floor - 1) % themes;
        stage.quota = plan.rules.quota;
        stage.endsAt = stage.startsAt + secondsToTicks(plan.rules.seconds);
        for (std::size_t maze = 0; maze < plan.mazes.size(); ++maze) {
            const std::size_t next = (maze + 1) % plan.mazes.size();
            furnish(world, static_cast<int>(maze), plan.mazes[maze],
                    {static_cast<int>(next), positionOf(plan.mazes[next].start)});
        }
        if (world.options.items) {
            items::furnish(world, plan.mazes, plan.inChests);
        }
    }

    Tick ticksToFollow(Tick /*taken*/) const override { return chaseTicks; }
    bool needsFinisher(const World& world) const override { return world.stage.floorCount == 0; }

    int pointsFor(const World& world, Seat seat, int place) const override {
        const std::size_t row = std::min(static_cast<std::size_t>(place), placePoints.size()) - 1;
        const int bonus = std::min(world.scores.at(seat).coins - world.stage.quota, mostBonusPoints);
        return pointsFactor(world.stage) *
               (placePoints[row] + quotaPoints + bonus + items::gemPoints * items::gemsHeld(world, seat));
    }

    int pointsWithoutFinish(const World& world, Seat seat) const override {
        const int coins = world.scores.at(seat).coins;
        return coins > 0 && coins >= world.stage.quota ? pointsFactor(world.stage) * quotaPoints : 0;
    }

    FloorPlanner m_planner;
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
