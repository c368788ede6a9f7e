#include "common/features/combat/BotCombat.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/modes/race/RaceBrain.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "tests/support/BotTrial.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::bots {
namespace {

using race::body;

/// A racer alone in a maze that it knows whole, with the things that a test puts there.
struct LoneRacer {
    explicit LoneRacer(const PixelMask& mask) : maze(std::make_shared<KnownMaze>(mask.size())) {
        forEachTile(mask.size(), [&](Tile tile) { maze->reveal({tile, mask.shape(tile)}); });
        view.mazeSize = mask.size();
    }

    void put(ThingKind kind, Tile tile) {
        view.things.push_back({maxSeats + static_cast<int>(view.things.size()), kind, centreOf(tile)});
    }

    /// The kind and the tile of its first goal.
    std::pair<Goal::Kind, Tile> chosenAt(Tile tile, const SkillProfile& profile, const BotPersonality& character = {}) {
        view.position = centreOf(tile);
        Random random(test::seed(), "hunches");
        MazeMemory memory(maze, view, profile.usesClues, random);
        memory.observe(view);
        memory.router.catchUp();
        const Goal goal = chooseGoal(view, profile, character, memory);
        return {goal.kind, tileOf(goal.route.at(0))};
    }

    std::shared_ptr<KnownMaze> maze;
    View view{.tuning = {race::tuning}, .stage = {.endsAt = secondsToTicks(60)}, .scores = {{}}};
};

PixelMask corridor(int tiles) {
    return test::paintMask({tiles, 3}, [](Pixel pixel) { return tileOf(pixel).y != 1; });
}

} // namespace

TEST_CASE("Bots finish floors from their views alone and never stick and skill tells") {
    std::array<int, 4> points{};
    std::array<int, 4> floors{};
    std::array<int, 4> stuns{};
    for (int round = 0; round < 10; ++round) {
        CAPTURE(test::seed(round));
        const test::Trial trial =
            test::playTrial({.seed = test::seed(round)}, {test::skilled(Skill::Expert), test::skilled(Skill::Normal),
                                                          test::skilled(Skill::Easy), test::skilled(Skill::Blind)});
        for (std::size_t seat = 0; seat < trial.racers.size(); ++seat) {
            points.at(seat) += trial.racers[seat].standing.points;
            floors.at(seat) += trial.racers[seat].standing.floorsFinished;
            stuns.at(seat) += trial.racers[seat].stuns;
            REQUIRE(trial.racers[seat].longestStuck < ticksPerSecond / 2);
        }
    }
    CAPTURE(test::seed(), points, floors, stuns);
    CHECK(floors[0] >= 47);
    CHECK((points[0] > points[1] && points[1] > points[2] && points[2] > 0));
    CHECK(points[0] > points[3]);
    CHECK(5 * stuns[0] < stuns[2]);
}

TEST_CASE("An expert first takes the coin that it would have to come back for") {
    LoneRacer racer(corridor(30));
    racer.view.stage.quota = 2;
    racer.put(kind::coin, {5, 1});
    racer.put(kind::coin, {12, 1});
    racer.put(kind::exit, {28, 1});
    CHECK(racer.chosenAt({10, 1}, expertProfile) == std::pair(Goal::Kind::Coin, Tile{5, 1}));
    CHECK(racer.chosenAt({10, 1}, easyProfile) == std::pair(Goal::Kind::Coin, Tile{12, 1}));
}

TEST_CASE("An expert takes a teleporter only when the exit is far") {
    LoneRacer racer(corridor(100));
    racer.put(kind::teleporter, {5, 1});
    racer.put(kind::exit, {98, 1});
    CHECK(racer.chosenAt({8, 1}, expertProfile).first == Goal::Kind::Teleporter);
    CHECK(racer.chosenAt({60, 1}, expertProfile).first == Goal::Kind::Exit);
    CHECK(racer.chosenAt({8, 1}, easyProfile).first == Goal::Kind::Exit);

    racer.view.stage.quota = 1;
    CHECK(racer.chosenAt({60, 1}, easyProfile).first == Goal::Kind::Teleporter);
}

TEST_CASE("A bot passes over a dark coin for a lit one, unless it will be lit on arrival") {
    LoneRacer racer(corridor(30));
    racer.view.stage.quota = 1;
    racer.put(kind::coin, {8, 1});
    racer.put(kind::coin, {5, 1});
    racer.put(kind::exit, {1, 1});
    racer.view.things[0].detail = 150;
    CHECK(racer.chosenAt({10, 1}, normalProfile).second == Tile{5, 1});
    racer.view.things[0].detail = 20;
    CHECK(racer.chosenAt({10, 1}, normalProfile).second == Tile{8, 1});
}

TEST_CASE("A bot notices that the gem has gone, whatever comes into sight at that moment") {
    const int chest = GENERATE(0, 1, 2, 3);
    LoneRacer racer(corridor(30));
    racer.put(kind::gem, {5, 1});
    racer.view.own.set(items::GemClue{Bearing{}});
    Random random(test::seed(), "hunches");
    MazeMemory memory(racer.maze, racer.view, false, random);
    memory.observe(racer.view);
    CHECK_FALSE(memory.observe(racer.view));

    racer.view.things = {{maxSeats + 1 + chest, kind::chest, centreOf(Tile{9, 1})}};
    racer.view.own.set(items::GemClue{});
    CHECK(memory.observe(racer.view));
}

TEST_CASE("Whether a gem is worth the walk depends on a bot's character, and on the chase") {
    LoneRacer racer(corridor(30));
    racer.put(kind::gem, {5, 1});
    racer.put(kind::exit, {20, 1});
    CHECK(racer.chosenAt({15, 1}, expertProfile, characters[0]).first == Goal::Kind::Exit);
    CHECK(racer.chosenAt({15, 1}, expertProfile, characters[1]).first == Goal::Kind::Gem);
    racer.view.stage.endsAt = race::chaseTicks;
    CHECK(racer.chosenAt({15, 1}, expertProfile, characters[1]).first == Goal::Kind::Exit);
}

TEST_CASE("Bots take gems, use every item, and light the way as wisps") {
    std::set<items::Kind> used;
    std::set<EventKind> kinds;
    for (int round = 0; round < 3; ++round) {
        const test::Trial trial = test::playTrial({.seed = test::seed(round), .floors = 3},
                                                  {test::skilled(Skill::Expert), test::skilled(Skill::Tail),
                                                   test::skilled(Skill::Normal), test::skilled(Skill::Easy)});
        for (const Event& event : trial.events) {
            kinds.insert(event.kind);
            used.insert(event.kind == event::itemUsed ? static_cast<items::Kind>(event.amount) : items::Kind::None);
        }
    }
    CAPTURE(test::seed());
    CHECK(used.size() == 5);
    CHECK((kinds.contains(event::gemTaken) && kinds.contains(event::itemHit) && kinds.contains(event::respawned)));
}

TEST_CASE("A slow bot comes to fire at an enemy that keeps slipping out of its light") {
    const PixelMask mask = corridor(30);
    View view{.tuning = {race::tuning},
              .position = centreOf(Tile{1, 1}),
              .own = ComponentValues::of(Fighter{.gun = {.rangePixels = 100}})};
    const auto firesWithGapsOf = [&](Tick gap) {
        BotCombat combat(easyProfile, Random(test::seed(), "aim"));
        bool fired = false;
        for (view.tick = 1; view.tick < secondsToTicks(10); ++view.tick) {
            const bool near = view.tick % (gap + easyProfile.reactionTicks / 2) >= gap;
            view.things = {{maxSeats, kind::turret, centreOf(Tile{near ? 5 : 7, 1}),
                            EnemyLook{.pose = Pose::Hunting, .healthPercent = 100}.detail()}};
            combat.observe(view, mask);
            fired = combat.shoot(view).fire || fired;
        }
        return fired;
    };
    CHECK(firesWithGapsOf(10));
    CHECK_FALSE(firesWithGapsOf(2 * easyProfile.waryTicks));
}

TEST_CASE("A route follower gives up once a wall turns up in the stretch that it has begun") {
    for (int wall = 2 * tilePixels; wall < 3 * tilePixels; ++wall) {
        CAPTURE(wall);
        PixelMask mask = corridor(10);
        NavGraph ways(mask, body);
        RouteFollower feet(normalProfile.lookAheadPixels);
        Vec position = centreOf(Tile{1, 1});
        feet.follow({middleOf({3, 1})});
        std::optional<Input> input = feet.steer(ways, position, race::tuning.speed);
        REQUIRE(input);

        mask = test::paintMask(mask.size(), [&](Pixel pixel) { return tileOf(pixel).y != 1 || pixel.x == wall; });
        ways.forget({2, 1});
        for (Tick tick = 0; input && tick < ticksPerSecond; ++tick) {
            position = slide(mask, body, position, velocityOf(*input, race::tuning.speed));
            input = feet.steer(ways, position, race::tuning.speed);
        }
        CHECK_FALSE(input);
    }
}

TEST_CASE("A route follower gets to every place that a body can however tight the rubble") {
    int longWalks = 0;
    for (int round = 0; round < 60; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "rubble");
        const LoneRacer known(test::rubble({9, 9}, {72, 72}, body.radius() + round % 2, random));
        const PixelMask& mask = known.maze->mask();
        const std::set<Pixel> reachable = test::slowReach(mask, {72, 72}, body.radius());
        const Pixel goal = random.pick(std::vector(reachable.begin(), reachable.end()));

        RoutePlanner router(known.maze, body, random);
        router.catchUp();
        RouteFollower feet(round % 3 == 0 ? easyProfile.lookAheadPixels : expertProfile.lookAheadPixels);
        Vec position = centreOf(Pixel{72, 72});
        const int steps = static_cast<int>(router.routeTo({72, 72}, goal).size());
        longWalks += steps > 4 ? 1 : 0;
        for (Tick tick = 0; tick < 60 * steps && !within(pixelOf(position), goal, 2); ++tick) {
            if (const std::optional<Input> input = feet.steer(router.ways(), position, race::tuning.speed)) {
                position = slide(mask, body, position, velocityOf(*input, race::tuning.speed));
            } else {
                feet.follow(router.routeTo(pixelOf(position), goal));
            }
        }
        REQUIRE(within(pixelOf(position), goal, 2));
    }
    CHECK(longWalks > 10);
}

} // namespace mazerace::bots
