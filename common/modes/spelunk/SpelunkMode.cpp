#include "common/modes/spelunk/SpelunkMode.hpp"

#include "common/features/combat/Combat.hpp"
#include "common/features/combat/EnemyBehaviour.hpp"
#include "common/features/combat/EnemyPathfinding.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/combat/Health.hpp"
#include "common/features/flight/Flying.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/features/pickups/RouteAnalysis.hpp"
#include "common/maze/generators/Pyramid.hpp"
#include "common/maze/search/DistanceField.hpp"
#include "common/modes/spelunk/Guards.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/modes/spelunk/SpelunkBrain.hpp"
#include "common/modes/spelunk/SpelunkLevel.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"
#include "common/sim/mode/FloorMode.hpp"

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

/// Fixed objects come first, as their ids must.
void furnish(World& world, const SpelunkLevel& level) {
    const MazeLayout& layout = level.layout;
    const auto at = [](Pixel place) { return Transform{0, positionOf(place)}; };
    pickups::addMaze(world, layout);
    for (const Door& door : level.doors) {
        spawn(world, at(layout.doors.at(static_cast<std::size_t>(door.rank))), door);
    }
    for (std::size_t rank = 0; rank < layout.coins.size(); ++rank) {
        const bool card = rank < bosses.size();
        const Prize prize{card ? kind::keycard : kind::artifact, static_cast<int>(rank), card && world.options.enemies};
        const EntityId id = spawn(world, at(layout.coins[rank]), prize);
        if (prize.guarded) {
            manPost(world, spawn(world, at(layout.coins[rank]), GuardPost{.kind = bosses.at(rank), .prize = id}));
        }
    }
    for (const auto& [from, to] : world.options.enemies ? level.beats : decltype(level.beats){}) {
        manPost(world, spawn(world, at(from), GuardPost{.beatEnd = positionOf(to)}));
    }
}

/// The respawn key: the ship is destroyed, and restarts like any other.
void scuttleShips(World& world, const Inputs& inputs, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        const Fighter* fighter = world.table<Fighter>().find(seat);
        const Order order = inputs[seat].hands.order;
        if (fighter != nullptr && order.verb == verb::respawn && order != fighter->lastOrder) {
            fell(world, seat, events);
        }
    });
    for (auto& [seat, fighter] : world.table<Fighter>()) {
        fighter.lastOrder = inputs[seat].hands.order;
    }
}

/// Points are paid as they are earned, so that everyone can watch them rise.
void payPoints(World& world, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == event::coinTaken) {
            world.scores.at(event.seat).points += event.amount < std::ssize(bosses) ? cardPoints : artifactPoints;
        }
    }
}

ModeTraits spelunkTraits() {
    return {.name = modeName,
            .rulesVersion = rulesVersion,
            .movementVersion = movementVersion,
            .features = {&pickups::feature(), &combat::feature(), &flight::feature(), &feature()},
            .makeBrain = bots::brainOf<bots::SpelunkBrain>,
            .pitch = "Fly the pyramid for three keycards, and carry the artifact out first.",
            .floorWord = "flight",
            .coinWord = "prize",
            .floorNames = floorNames,
            .endings = endings,
            .tuning = {tuning, ComponentValues::of(combatTuning, flightTuning)},

            .hasEnemies = true,
            .saves = true,
            .generator = "spelunker",
            .fixedSetting = {&settings::tunnelWidth, pyramidTunnelTiles, "to fly in"},
            .fewestCells = fewestPyramidCells,
            .highScores = highScores,
            .cost = {.cells = cells,
                     .playerMicros = 700,
                     .matchMicros = 2500,
                     .botMicros = 1000,
                     .matchKibibytes = 1400,
                     .botKibibytes = 550}};
}

class SpelunkMode final : public FloorMode {
public:
    SpelunkMode() : FloorMode(spelunkTraits()) {}

    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int /*floor*/) const override {
        return {buildLevel(options).layout};
    }

    /// The first out wins, whatever the points.
    std::vector<Standing> matchStandings(const World& world) const override {
        std::vector<Standing> rows =
            world.tick >= world.stage.endsAt ? floorStandings(world) : FloorMode::matchStandings(world);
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
    void runPredicted(World& world, const Inputs& inputs, Events& events) const override {
        scuttleShips(world, inputs, events);
        flyShips(world, inputs, events, barriersFor);
        passDoors(world, events);
        takePrizes(world, events);
        flyBolts(world, events);
        pullTriggers(world, inputs, events);
        pickups::leaveByExits(world, events);
    }

    void buildFloor(World& world) const override {
        const SpelunkLevel level = buildLevel(world.options);
        world.stage.theme = theme;
        world.stage.quota = static_cast<int>(level.layout.coins.size());
        world.stage.endsAt = world.stage.startsAt + secondsToTicks(secondsFor(world.options));
        furnish(world, level);
    }

    void closeFloor(World& world) const override { endSearch(world); }

    void equip(World& world, Seat seat) const override {
        world.table<Fighter>().set(seat, {.health = combatTuning.fullHealth, .gun = blaster});
        world.table<Ship>().set(seat, {});
    }

    void referee(World& world, const Inputs& inputs, Events& events) const override {
        clearTraces(world);
        if (world.stage.racingAt(world.tick)) {
            resolveShots(world, inputs, events);
            creditHits(world, events);
            takeBoltHits(world, events);
            runEnemies(world, events, shove);
            tendPosts(world, events);
            rememberPlaces(world);
            restartFallen(world, events, [&](Seat seat) { return checkpointOf(world, seat); });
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
        const int passed = world.table<Ship>().at(seat).doorsPassed;
        const Vec goal = QuestGoal::of(world.scores.at(seat).coins, passed, world.stage.quota)
                             .placeAmong(propsOf(world))
                             .value_or(world.start.position);
        const auto steps = DistanceField(world.mask(0), CollisionDisc(tuning.bodyRadiusPixels), pixelOf(goal))
                               .stepsFrom(pixelOf(world.transforms.at(seat).position));
        // One who has yet to pass a door is behind anyone who has.
        const int doorsLeft = static_cast<int>(world.table<Door>().size()) - passed;
        return steps ? std::optional(*steps + doorsLeft * maxMazeTiles * maxMazeTiles) : std::nullopt;
    }
};

} // namespace

const Mode& mode() {
    static const SpelunkMode instance;
    return instance;
}

} // namespace mazerace::spelunk
