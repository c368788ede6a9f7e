#include "common/modes/haunt/HauntMode.hpp"

#include "common/features/pickups/Pickups.hpp"
#include "common/modes/haunt/GhostContact.hpp"
#include "common/modes/haunt/Ghosts.hpp"
#include "common/modes/haunt/HauntBrain.hpp"
#include "common/modes/haunt/HauntLevel.hpp"
#include "common/modes/haunt/HauntRules.hpp"
#include "common/modes/haunt/LaneMovement.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/entities/PositionHistory.hpp"
#include "common/sim/mode/FloorMode.hpp"

namespace mazerace::haunt {
namespace {

constexpr std::array<std::string_view, 1> highScores{"high score"};

void furnish(World& world, const HauntLevel& level) {
    pickups::addMaze(world, level.layout);
    for (const Pixel place : std::span(level.portals).subspan(1)) {
        spawn(world, {0, positionOf(place)}, Exit{});
    }
    const Den& den = level.layout.den.value();
    const Transform hearth{0, centreOf(den.corner + den.size / 2)};
    spawn(world, hearth, GhostDen{den.door()});
    for (int role = 0; world.options.enemies && role <= static_cast<int>(lastOf(GhostRole{})); ++role) {
        spawn(world, hearth, MazeGhost{{static_cast<GhostRole>(role)}});
    }
    lineUpGhosts(world);
    for (const Pixel place : level.layout.coins) {
        spawn(world, {0, positionOf(place)}, MazeDot{std::ranges::count(level.orbs, place) > 0});
    }
}

ModeTraits hauntTraits() {
    return {.name = modeName,
            .rulesVersion = rulesVersion,
            .movementVersion = movementVersion,
            .features = {&pickups::feature(), &feature()},
            .makeBrain = bots::brainOf<bots::HauntBrain>,
            .pitch = "Eat the dots and dodge four ghosts, for as long as three lives last.",
            .floorWord = "maze",
            .coinWord = "dot",
            .exitWord = "portal",
            .tuning = {tuning},
            .ranksByPoints = true,
            .sharesThings = true,
            .hasEnemies = true,
            .generator = "arcade",
            .fewestCells = fewestCells,
            .mostCells = mostCells,
            .usualFloors = 0,
            .highScores = highScores,
            .cost = {.cells = cells,
                     .playerMicros = 700,
                     .matchMicros = 600,
                     .botMicros = 1300,
                     .matchKibibytes = 600,
                     .botKibibytes = 30}};
}

class HauntMode final : public FloorMode {
public:
    HauntMode() : FloorMode(hauntTraits()) {}

    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const override {
        return {buildLevel(options, floor).layout};
    }

    std::vector<SeatFeat> feats(const World& world) const override {
        const MatchOptions& options = world.options;
        std::vector<SeatFeat> feats;
        if (!options.hasUsualMazes() || !options.enemies || options.timeLimitSeconds) {
            return feats;
        }
        for (const auto& [seat, score] : world.scores) {
            if (score.points > 0) { // After each maze, so that one who leaves a long game keeps that much.
                feats.push_back({seat, {std::string(highScores.front()), Feat::Unit::Points, score.points}});
            }
            if (score.finishedAt) {
                feats.push_back({seat, {"deepest maze cleared", Feat::Unit::Floors, world.stage.floor}});
            }
        }
        return feats;
    }

    /// Nobody should have to sit through a game without end in which only bots have lives left.
    bool dismissesBots(const World& world, SeatSet players, SeatSet gone) const override {
        SeatSet out = 0;
        for (const auto& [seat, score] : world.scores) {
            out |= score.isOut() ? seatBit(seat) : 0;
        }
        return (players & out) != 0 && (players & ~out & ~gone) == 0;
    }

private:
    void runPredicted(World& world, const Inputs& inputs, Events& events) const override {
        rove(world, inputs);
        eatDots(world, events);
        pickups::leaveByExits(world, events);
    }

    void buildFloor(World& world) const override {
        Stage& stage = world.stage;
        const HauntLevel level = buildLevel(world.options, stage.floor);
        stage.theme = themes.at(static_cast<std::size_t>(stage.floor - 1) % themes.size());
        stage.endsAt = stage.startsAt + secondsToTicks(level.seconds);
        stage.shared.set(HauntState{static_cast<int>(level.layout.coins.size())});
        stage.shared.set(FrightLength{frightTicks(stage.floor)});
        furnish(world, level);
    }

    void equip(World& world, Seat seat) const override {
        Score& score = world.scores.at(seat);
        score.lives = score.lives.value_or(lives);
        world.table<Rover>().set(seat, {});
        world.table<GhostContact>().set(seat, {});
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        if (world.stage.racingAt(world.tick)) {
            runGhosts(world, events);
            rememberPlaces(world);
            meetGhosts(world, inputs, events);
            restartCaught(world, events);
        }
    }

    /// A maze that is not cleared in time costs everyone a life, so that every game ends.
    void closeFloor(World& world) const override {
        for (auto& [seat, score] : world.scores) {
            score.lives = std::max(score.lives.value() - (HauntState::of(world.stage).dotsLeft > 0 ? 1 : 0), 0);
        }
    }

    Tick ticksToFollow(Tick /*taken*/) const override { return followTicks; }
    bool needsFinisher(const World& /*world*/) const override { return false; }

    int pointsFor(const World& world, Seat seat, int place) const override {
        return std::min(place == 1 ? firstPortalPoints : portalPoints, mostPoints - world.scores.at(seat).points);
    }
};

} // namespace

const Mode& mode() {
    static const HauntMode instance;
    return instance;
}

} // namespace mazerace::haunt
