#include "common/game/spelunk/SpelunkMode.hpp"

#include "common/game/FloorMode.hpp"
#include "common/game/MazeIndex.hpp"
#include "common/game/RouteReview.hpp"
#include "common/game/combat/Enemies.hpp"
#include "common/game/combat/Guns.hpp"
#include "common/game/combat/Health.hpp"
#include "common/game/flight/Flying.hpp"
#include "common/game/flight/Quest.hpp"
#include "common/game/spelunk/Guards.hpp"
#include "common/game/spelunk/SpelunkRules.hpp"
#include "common/game/spelunk/Tomb.hpp"
#include "common/maze/Pyramid.hpp"

namespace mazerace::spelunk {
namespace {

constexpr std::array<std::string_view, 1> floorNames{"The pyramid"};

constexpr std::array<ModeTraits::Ending, 1> endings{{
    {ending, "The Sun Comes Home",
     "You burst from the pyramid's peak with the stolen sun in tow. For the first time in three thousand years the "
     "dawn comes to the valley, and far below you the last drone folds its wings."},
}};

constexpr std::string_view scoreFeat = "high score";
constexpr std::string_view timeFeat = "fastest flight";
constexpr std::string_view pureTimeFeat = "fastest flight without enemies";
constexpr std::array highScores{scoreFeat, pureTimeFeat};

constexpr ModeTraits spelunkTraits{.pitch = "Fly the pyramid for three keycards, and carry the artifact out first.",
                                   .floorWord = "flight",
                                   .coinWord = "prize",
                                   .floorNames = floorNames,
                                   .endings = endings,
                                   .tuning = tuning,
                                   .armed = true,
                                   .flies = true,
                                   .hasEnemies = true,
                                   .saves = true,
                                   .generator = "spelunker",
                                   .fewestCells = fewestPyramidCells,
                                   .highScores = highScores,
                                   .cost = {.cells = cells,
                                            .playerMicros = 700,
                                            .matchMicros = 4500,
                                            .botMicros = 1700,
                                            .matchKibibytes = 3400,
                                            .botKibibytes = 1200}};

/// Fixed objects come first, as their ids must.
void furnish(World& world, const Tomb& tomb) {
    const Layout& layout = tomb.layout;
    const auto at = [](Pixel place) { return Transform{0, positionOf(place)}; };
    spawn(world, world.exits, at(layout.exit), {});
    for (const Door& door : tomb.doors) {
        spawn(world, world.doors, at(layout.doors.at(static_cast<std::size_t>(door.rank))), door);
    }
    for (std::size_t rank = 0; rank < layout.coins.size(); ++rank) {
        const bool card = rank < bosses.size();
        const Prize prize{card ? Thing::Kind::Keycard : Thing::Kind::Artifact, static_cast<int>(rank),
                          card && world.options.enemies};
        const EntityId id = spawn(world, world.prizes, at(layout.coins[rank]), prize);
        if (prize.guarded) {
            manPost(world, spawn(world, world.posts, at(layout.coins[rank]), {.kind = bosses.at(rank), .prize = id}));
        }
    }
    for (const auto& [from, to] : world.options.enemies ? tomb.beats : decltype(tomb.beats){}) {
        manPost(world, spawn(world, world.posts, at(from), {.beatEnd = positionOf(to)}));
    }
}

/// Points are paid as they are earned, so that everyone can watch them rise.
void payPoints(World& world, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == Event::Kind::CoinTaken) {
            world.scores.at(event.seat).points += event.amount < std::ssize(bosses) ? cardPoints : artifactPoints;
        }
    }
}

class SpelunkMode final : public FloorMode {
public:
    std::string_view name() const override { return modeName; }
    const ModeTraits& traits() const override { return spelunkTraits; }
    bool listed() const override { return true; }
    int rulesVersion() const override { return spelunk::rulesVersion; }
    int movementVersion() const override { return spelunk::movementVersion; }

    std::vector<Layout> layoutsOf(const MatchOptions& options, int /*floor*/) const override {
        return {buildTomb(options).layout};
    }

    Events predict(World& world, const Inputs& inputs) const override {
        Events events;
        ++world.tick;
        scuttleShips(world, inputs, events);
        flyShips(world, inputs);
        passDoors(world, events);
        takePrizes(world, events);
        flyBolts(world, events);
        pullTriggers(world, inputs, events);
        leaveByExits(world, events);
        return events;
    }

    /// The first out wins, whatever the points.
    std::vector<Standing> matchStandings(const World& world) const override {
        std::vector<Standing> rows =
            world.tick >= world.stage.endsAt ? floorStandings(world) : standingsByPoints(world);
        for (Standing& row : rows) {
            row.ending = row.wonGame ? ending : "";
        }
        return rows;
    }

    std::vector<SeatFeat> feats(const World& world) const override {
        const MatchOptions& options = world.options;
        std::vector<SeatFeat> feats;
        if (world.over || !options.hasUsualMazes()) {
            return feats;
        }
        for (const auto& [seat, score] : world.scores) {
            if (score.finishedAt) {
                feats.push_back({seat,
                                 {std::string(options.enemies ? timeFeat : pureTimeFeat), Feat::Unit::Ticks,
                                  *score.finishedAt - world.stage.startsAt}});
            }
            if (options.enemies && !options.timeLimitSeconds && score.points > 0) {
                feats.push_back({seat, {std::string(scoreFeat), Feat::Unit::Points, score.points}});
            }
        }
        return feats;
    }

    /// Time spent in a fight or on a restart is no wrong turn.
    Review review(const FloorRecord& record, const View& view) const override {
        return {reviewRoute(record, view).shortest};
    }

private:
    World buildFloor(const MatchOptions& options, int floor, Tick tick) const override {
        const Tomb tomb = buildTomb(options);
        const Tick startsAt = tick + countdownTicks;
        World world{.options = options,
                    .tuning = tuning,
                    .tick = tick,
                    .stage = {.floor = floor,
                              .floorCount = 1,
                              .theme = theme,
                              .quota = static_cast<int>(tomb.layout.coins.size()),
                              .startsAt = startsAt,
                              .endsAt = startsAt + secondsToTicks(secondsFor(options))},
                    .mazes = {tomb.layout.mask},
                    .start = {0, positionOf(tomb.layout.start)}};
        furnish(world, tomb);
        world.indexes.push_back(std::make_shared<const MazeIndex>(world, 0));
        return world;
    }

    void equip(World& world, Seat seat) const override {
        world.fighters.set(seat, {.health = tuning.fullHealth, .gun = blaster});
        world.ships.set(seat, {});
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        clearTraces(world);
        if (world.stage.racingAt(world.tick)) {
            resolveShots(world, inputs, events);
            creditHits(world, events);
            takeBoltHits(world, events);
            runEnemies(world, events);
            tendPosts(world, events);
            rememberPlaces(world);
            restartFallen(world);
            payPoints(world, events);
        }
    }

    Tick ticksToFollow(Tick /*taken*/) const override { return followTicks; }
    bool needsFinisher(const World& /*world*/) const override { return true; }

    int pointsFor(const World& world, Seat seat, int place) const override {
        const Tick taken = world.scores.at(seat).finishedAt.value() - world.stage.startsAt;
        return (secondsToTicks(secondsFor(world.options)) - taken) * pointsPerSecondLeft / ticksPerSecond +
               (place == 1 ? firstOutPoints : 0);
    }

    std::optional<int> stepsLeft(const World& world, Seat seat) const override {
        const Vec goal = placeOfGoal(world, seat);
        const auto steps = StepField(world.mask(0), Footprint(tuning.bodyRadiusPixels), pixelOf(goal))
                               .stepsFrom(pixelOf(world.transforms.at(seat).position));
        // One who has yet to pass a door is behind anyone who has.
        const int doorsLeft = static_cast<int>(world.doors.size()) - world.ships.at(seat).doorsPassed;
        return steps ? std::optional(*steps + doorsLeft * maxMazeTiles * maxMazeTiles) : std::nullopt;
    }
};

} // namespace

const Mode& mode() {
    static const SpelunkMode instance;
    return instance;
}

} // namespace mazerace::spelunk
