#include "common/game/haunt/HauntMode.hpp"

#include "common/game/FloorMode.hpp"
#include "common/game/MazeIndex.hpp"
#include "common/game/Systems.hpp"
#include "common/game/combat/Guns.hpp"
#include "common/game/haunt/Catching.hpp"
#include "common/game/haunt/Ghosts.hpp"
#include "common/game/haunt/HauntRules.hpp"
#include "common/game/haunt/Manor.hpp"
#include "common/game/haunt/Roving.hpp"

namespace mazerace::haunt {
namespace {

constexpr std::array<std::string_view, 1> highScores{"high score"};

constexpr ModeTraits hauntTraits{.pitch = "Eat the dots and dodge four ghosts, for as long as three lives last.",
                                 .floorWord = "maze",
                                 .coinWord = "dot",
                                 .exitWord = "portal",
                                 .tuning = tuning,
                                 .roves = true,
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

void furnish(World& world, const Manor& manor) {
    for (const Pixel place : manor.portals) {
        spawn(world, world.exits, {0, positionOf(place)}, {});
    }
    const Den& den = manor.layout.den.value();
    const Transform hearth{0, centreOf(den.corner + den.size / 2)};
    spawn(world, world.lairs, hearth, {den.door()});
    for (int role = 0; world.options.enemies && role <= static_cast<int>(lastOf(GhostRole{})); ++role) {
        spawn(world, world.ghosts, hearth, {{static_cast<GhostRole>(role)}});
    }
    lineUpGhosts(world);
    for (const Pixel place : manor.layout.coins) {
        spawn(world, world.dots, {0, positionOf(place)}, {std::ranges::count(manor.orbs, place) > 0});
    }
}

class HauntMode final : public FloorMode {
public:
    std::string_view name() const override { return modeName; }
    const ModeTraits& traits() const override { return hauntTraits; }
    bool listed() const override { return true; }
    int rulesVersion() const override { return haunt::rulesVersion; }
    int movementVersion() const override { return haunt::movementVersion; }

    std::vector<Layout> layoutsOf(const MatchOptions& options, int floor) const override {
        return {buildManor(options, floor).layout};
    }

    Events predict(World& world, const Inputs& inputs) const override {
        Events events;
        ++world.tick;
        rove(world, inputs);
        eatDots(world, events);
        leaveByExits(world, events);
        return events;
    }

    std::vector<Standing> matchStandings(const World& world) const override { return standingsByPoints(world); }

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

    Review review(const FloorRecord& /*record*/, const View& /*view*/) const override { return {}; }

private:
    World buildFloor(const MatchOptions& options, int floor, Tick tick) const override {
        const Manor manor = buildManor(options, floor);
        const Tick startsAt = tick + countdownTicks;
        World world{.options = options,
                    .tuning = tuning,
                    .tick = tick,
                    .stage = {.floor = floor,
                              .floorCount = options.floors,
                              .theme = themes.at(static_cast<std::size_t>(floor - 1) % themes.size()),
                              .startsAt = startsAt,
                              .endsAt = startsAt + secondsToTicks(manor.seconds),
                              .dotsLeft = static_cast<int>(manor.layout.coins.size()),
                              .frightTicks = frightTicks(floor)},
                    .mazes = {manor.layout.mask},
                    .start = {0, positionOf(manor.layout.start)}};
        furnish(world, manor);
        world.indexes.push_back(std::make_shared<const MazeIndex>(world, 0));
        return world;
    }

    void equip(World& world, Seat seat) const override {
        Score& score = world.scores.at(seat);
        score.lives = score.lives.value_or(lives);
        world.rovers.set(seat, {});
        world.hunted.set(seat, {});
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        if (world.stage.racingAt(world.tick)) {
            runGhosts(world, events);
            rememberPlaces(world);
            meetGhosts(world, inputs, events);
            restartCaught(world);
        }
    }

    /// A maze that is not cleared in time costs everyone a life, so that every game ends.
    void closeFloor(World& world) const override {
        for (auto& [seat, score] : world.scores) {
            score.lives = std::max(score.lives.value() - (world.stage.dotsLeft > 0 ? 1 : 0), 0);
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
