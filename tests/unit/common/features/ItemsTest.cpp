#include "common/features/items/Gates.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/sim/MazeIndex.hpp"
#include "common/sim/Walking.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/support/TestMatch.hpp"

namespace mazerace::items {
namespace {

struct Contest : test::TestMatch {
    explicit Contest(int racers, const std::string& seed = "items") : TestMatch({.seed = seed}, racers) {}

    /// Empties the first maze, and makes it one corridor along row 1.
    void useCorridor() {
        despawnIf<Coin>(world, [](EntityId, Coin) { return true; });
        despawnIf<Chest>(world, [](EntityId, Chest) { return true; });
        despawnIf<Gem>(world, [](EntityId, Gem) { return true; });
        despawnIf<Teleporter>(world, [](EntityId, const Teleporter&) { return true; });
        world.mazes[0] =
            std::make_shared<PixelMask>(test::paintMask({60, 19}, [](Pixel pixel) { return tileOf(pixel).y != 1; }));
        for (const auto& walker : world.walkers) {
            put(walker.id, 1);
        }
        place(world.table<Exit>().begin()->id) = centreOf(Tile{59, 1});
        reindex();
    }

    void reindex() {
        world.indexes.clear();
        indexMazes(world);
    }

    void put(Seat seat, int x) { place(seat) = centreOf(Tile{x, 1}); }
    Pocket& pocket(Seat seat) { return world.table<Pocket>().at(seat); }

    void use(Seat seat, Kind item) {
        pocket(seat).item = item;
        inputs[seat].hands.order = {verb::use};
        run(1);
        inputs[seat].hands = {};
    }

    void finish(Seat seat) {
        score(seat).coins = world.stage.quota;
        place(seat) = placeOf(kind::exit);
        run(1);
    }

    std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }
};

/// What the first racer has been told of the first maze.
struct Watcher {
    void run(Contest& contest, Tick ticks) {
        for (vision.update(contest.world); ticks > 0; --ticks) {
            contest.run(1);
            vision.update(contest.world);
        }
    }
    bool knows(Tile tile, Seat seat = 0) const { return std::ranges::count(vision.revealed(seat, 0), tile) > 0; }

    Visibility vision;
};

} // namespace

TEST_CASE("A coin goes to all who touch it on one tick, and is then dark for two and a half seconds") {
    Contest contest(4);
    const Vec coin = contest.placeOf(kind::coin);
    contest.place(1) = contest.place(2) = coin;
    contest.run(1);
    CHECK((contest.score(1).coins == 1 && contest.score(2).coins == 1));

    contest.place(0) = contest.place(3) = coin;
    contest.run(149);
    CHECK((contest.score(0).coins == 0 && contest.score(3).coins == 0));
    contest.run(300);
    CHECK(contest.count(event::coinTaken) == 4);
    CHECK(contest.events.back().tick == countdownTicks + 151);
}

TEST_CASE("Each maze has a gem, which goes to the first there, and scores only with a finish") {
    Contest contest(3);
    REQUIRE(test::thingsOf(contest.world, kind::gem).size() == 3);
    const Vec gem = contest.placeOf(kind::gem);
    CHECK(contest.view().own.read<GemClue>().bearing == bearingOf(gem - contest.place(0)));

    contest.place(0) = gem + Vec{pixelUnits, 0};
    contest.place(1) = gem;
    contest.world.transforms.at(2) = {1, contest.placeOf(kind::gem, 1)};
    contest.run(2);
    CHECK(contest.view().stage.shared.read<GemHolders>().seats == std::vector{1, 2, Event::nobody});
    CHECK_FALSE(contest.view().own.read<GemClue>().bearing);

    contest.finish(1);
    contest.run(secondsToTicks(20));
    CHECK(contest.score(1).points == 10 + 1 + 2);
    CHECK(contest.score(2).points == 0);
}

TEST_CASE("Items change no wall and move nothing else, and a teleporter names the maze beyond") {
    for (int round = 0; round < 10; ++round) {
        CAPTURE(test::seed(round));
        const Contest with(1, test::seed(round));
        const test::TestMatch without({.seed = test::seed(round), .items = false}, 1);
        std::vector<Prop> props = propsOf(with.world);
        std::erase_if(props,
                      [](const Prop& prop) { return prop.thing.kind == kind::gem || prop.thing.kind == kind::chest; });
        for (Prop& prop : props) {
            if (prop.thing.kind == kind::teleporter) {
                REQUIRE(TeleporterHint::of(prop.thing).value().maze == (prop.maze + 1) % 3);
                REQUIRE((prop.maze != 2 || !TeleporterHint::of(prop.thing).value().exitIsNear));
                prop.thing.detail = 0;
            }
        }
        REQUIRE(props == propsOf(without.world));
    }
}

TEST_CASE("A chest gives each racer one item, and the last are the likeliest to get boots") {
    std::array<int, 3> boots{};
    for (int round = 0; round < 30; ++round) {
        Contest contest(3, test::seed(round));
        for (Seat seat = 0; seat < 3; ++seat) {
            contest.score(seat).points = 20 - 10 * seat;
            contest.place(seat) = contest.placeOf(kind::chest);
            contest.inputs[seat].hands.order = {verb::use};
        }
        contest.run(rollTicks);
        REQUIRE(contest.count(event::itemUsed) == 0);
        for (Seat seat = 0; seat < 3; ++seat) {
            boots.at(static_cast<std::size_t>(seat)) += contest.pocket(seat).item == Kind::Boots ? 1 : 0;
        }
        contest.run(100);
        REQUIRE((contest.count(event::chestOpened) == 3 && contest.count(event::itemUsed) == 3));
    }
    CAPTURE(test::seed(), boots);
    CHECK((boots[0] < boots[2] && boots[2] > 8));
}

TEST_CASE("Boots are a short dash") {
    Contest contest(2);
    contest.useCorridor();
    contest.inputs[0] = contest.inputs[1] = Input::keys(1, 0);
    contest.use(0, Kind::Boots);
    contest.run(secondsToTicks(5));
    const int lead = contest.place(0).x - contest.place(1).x;
    CHECK(lead == dashTicks * (contest.world.tuning.speed * dashPercent / 100 - contest.world.tuning.speed));
}

TEST_CASE("A gate warns, then bars all but its thrower for three seconds") {
    Contest contest(3);
    contest.useCorridor();
    contest.put(0, 30);
    contest.put(1, 29);
    contest.put(2, 26);
    contest.inputs[1] = contest.inputs[2] = Input::keys(1, 0);
    contest.use(0, Kind::Gate);
    contest.put(0, 25);
    contest.inputs[0] = Input::keys(1, 0);
    const int line = contest.placeOf(kind::gate).x;
    contest.run(warningTicks + secondsToTicks(3));
    CHECK((contest.place(0).x > line && contest.place(1).x > line && contest.place(2).x < line));
    REQUIRE(contest.count(event::itemHit) == 1);
    const Event hit = *std::ranges::find(contest.events, event::itemHit, &Event::kind);
    CHECK((hit.seat == 2 && Hit::of(hit).item == Kind::Gate && Hit::of(hit).thrower == 0));
    contest.run(10);
    CHECK(contest.place(2).x > line);
}

TEST_CASE("A gate lets out whoever it would shut into a dead end, or in with another gate") {
    Contest contest(2);
    contest.useCorridor();
    const int first = GENERATE(0, 25); // At 0 there is only the corridor's end.
    if (first > 0) {
        contest.put(0, first);
        contest.use(0, Kind::Gate);
    }
    contest.put(0, first + 6);
    contest.put(1, first + 3);
    contest.use(0, Kind::Gate);
    contest.run(warningTicks);
    contest.inputs[1] = Input::keys(1, 0);
    contest.run(ticksPerSecond);
    CHECK(tileOf(contest.place(1)).x == first + 8);
    contest.inputs[1] = Input::keys(-1, 0);
    contest.run(ticksPerSecond);
    CHECK(tileOf(contest.place(1)).x == first + 6);
}

TEST_CASE("In a duel, a racer's own gate does not get it through the rival's") {
    Contest contest(2);
    contest.useCorridor();
    contest.put(1, 25);
    contest.use(1, Kind::Gate);
    contest.put(0, 31);
    contest.put(1, 28);
    contest.use(0, Kind::Gate);
    contest.run(warningTicks);
    contest.inputs[1] = Input::keys(1, 0);
    contest.run(2 * ticksPerSecond);
    CHECK(contest.place(1).x < contest.place(0).x);
}

TEST_CASE("Wherever gates shut, nobody is moved, put in a wall, or left unable to move") {
    for (int round = 0; round < 20; ++round) {
        CAPTURE(test::seed(round));
        test::TestMatch race({.seed = test::seed(round), .generator = round % 2 == 0 ? "cavern" : "backtracker"}, 4);
        Random random(test::seed(round), "keys");
        for (Tick tick = 0; tick < 400; ++tick) {
            for (Seat seat = 0; seat < 4; ++seat) {
                race.world.table<Pocket>().at(seat).item = Kind::Gate;
                const int x = random.between(-1, 1);
                race.inputs[seat] = random.percent(8) ? Input::keys(x, random.between(-1, 1)) : race.inputs[seat];
                race.inputs[seat].hands.order.verb = random.percent(1) ? verb::use : 0;
            }
            const Transform before = race.world.transforms.at(0);
            race.run(1);
            const Transform after = race.world.transforms.at(0);
            REQUIRE(canStand(race.world, after));
            REQUIRE(
                (after.maze != before.maze || within(after.position, before.position, race.world.tuning.speed + 1)));
            REQUIRE(std::ranges::any_of(sideSteps, [&](Tile side) {
                Events unused;
                return slideAmongGates(race.world, 0, Vec{side.x, side.y} * 8, unused) != after.position;
            }));
        }
    }
}

TEST_CASE("A snuffer warns, then halves the torches in its smoke for four seconds, and the server keeps to that") {
    Contest contest(3);
    contest.useCorridor();
    contest.put(1, 4);
    contest.put(2, 20);
    contest.use(1, Kind::Snuffer);
    CHECK(std::ranges::count(contest.view().things, kind::snuffer, &Thing::kind) == 1);
    Watcher watcher;
    watcher.run(contest, snufferWarningTicks - 1);
    CHECK(contest.view().torchRadius() == 5 * tileUnits);
    watcher.run(contest, 1);
    CHECK(contest.view().torchRadius() == 5 * tileUnits / 2);
    CHECK(contest.count(event::itemHit) == 1);

    contest.put(0, 30);
    contest.put(1, 34);
    watcher.run(contest, secondsToTicks(4) - 1);
    CHECK(findById(contest.view().things, 1) == nullptr);
    CHECK((watcher.knows({36, 1}) && !watcher.knows({38, 1})));
    watcher.run(contest, 1);
    CHECK(findById(contest.view().things, 1) != nullptr);
    CHECK(watcher.knows({38, 1}));
}

TEST_CASE("A flare shows what is behind walls to those whom it lights, and only while it burns") {
    Contest contest(3);
    contest.useCorridor();
    contest.put(0, 20);
    contest.put(1, 28);
    contest.put(2, 30);
    contest.use(0, Kind::Flare);
    Watcher watcher;
    watcher.run(contest, 1);
    CHECK((watcher.knows({20, 10}) && !watcher.knows({20, 11})));
    CHECK((watcher.knows({20, 10}, 1) && findById(contest.view().things, 1) != nullptr));
    watcher.run(contest, flareTicks);
    contest.put(2, 20);
    watcher.run(contest, 1);
    CHECK_FALSE(watcher.knows({20, 10}, 2));
}

TEST_CASE("A finisher flies over walls as a wisp, lights the way for those near it, and takes nothing") {
    Contest contest(2);
    contest.useCorridor();
    contest.put(0, 20);
    contest.finish(1);
    Watcher watcher;
    contest.inputs[1] = Input::keys(0, 1);
    watcher.run(contest, wispDelayTicks + secondsToTicks(4));
    CHECK(contest.place(1) == centreOf(Tile{59, 18}));
    CHECK((!watcher.knows({59, 18}) && !watcher.knows({20, 5}) && findById(contest.view().things, 1) == nullptr));

    contest.inputs[1] = {};
    spawn(contest.world, {0, centreOf(Tile{20, 1})}, Coin{.takenBy = seatBit(0)});
    contest.reindex();
    contest.use(1, Kind::None);
    watcher.run(contest, 5);
    CHECK(watcher.knows({20, 5}));
    CHECK(findById(contest.view().things, 1)->kind == kind::wisp);
    CHECK(contest.score(1).coins == contest.world.stage.quota);
}

TEST_CASE("A forecast of a coin is never taken back, however a rival comes at it") {
    int waited = 0;
    int predicted = 0;
    for (int round = 0; round < 60; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "places");
        Contest contest(2);
        contest.useCorridor();
        spawn(contest.world, {0, centreOf(Tile{20, 1})}, Coin{});
        contest.reindex();
        contest.put(0, 14);
        contest.place(1) = centreOf(Tile{23, 1}) + Vec{random.below(8 * tileUnits), 0};
        contest.pocket(1).item = random.percent(50) ? Kind::Boots : Kind::None;
        contest.inputs[0] = Input::keys(1, 0);
        contest.inputs[1] = Input::keys(-1, 0);
        const Tick dashAt = random.below(60);
        const Tick lead = random.between(1, 40);
        KnownMaze maze(contest.world.mask(0).size());
        forEachTile({60, 3}, [&](Tile tile) { maze.reveal({tile, contest.world.mask(0).shape(tile)}); });

        Watcher watcher;
        int shown = 0;
        for (Tick tick = 0; tick < 90; ++tick) {
            contest.inputs[1].hands.order.verb = tick == dashAt ? verb::use : 0;
            watcher.run(contest, 1);
            World forecast = worldFromView(contest.mode->traits(), viewOf(watcher.vision, contest.world, 0), maze);
            for (Tick ahead = 0; ahead < lead; ++ahead) {
                contest.mode->predict(forecast, contest.inputs);
            }
            const int coins = forecast.scores.at(0).coins;
            REQUIRE(coins >= shown);
            (contest.score().coins == 0 ? predicted : waited) += coins - shown;
            shown = coins;
        }
        REQUIRE(shown == contest.score().coins);
    }
    CHECK((predicted > 0 && waited > 0));
}

} // namespace mazerace::items
