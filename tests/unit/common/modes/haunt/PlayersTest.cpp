#include "tests/support/Components.hpp"
#include "tests/support/HauntFixture.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::test {
namespace {

/// On the top lane: a tile with a way down, and none on the two tiles to its left.
Tile openingDown(const HauntFixture& house) {
    for (Tile tile{4, 1}; tile.x < 22; ++tile.x) {
        const auto plain = [&](int left) {
            return house.lanes().has(tile - Tile{left, 0}) && !house.lanes().leads(tile - Tile{left, 0}, Side::Down);
        };
        if (house.lanes().leads(tile, Side::Down) && house.lanes().leads(tile, Side::Right) && plain(1) && plain(2)) {
            return tile;
        }
    }
    throw std::logic_error("this maze has no such opening");
}

PixelMask unjoined(const PixelMask& mask) {
    PixelMask flat(mask.size());
    forEachTile(mask.size(), [&](Tile tile) { flat.setShape(tile, mask.shape(tile)); });
    return flat;
}

void tap(HauntFixture& house, Input input, Input then = {}) {
    house.inputs[0] = input;
    house.run(2);
    house.inputs[0] = then;
}

void getCaught(HauntFixture& house, Seat seat) {
    const int lives = house.score(seat).lives.value();
    house.put(GhostRole::Chaser, tileOf(house.place(seat)), GhostState::Chase);
    house.run(1);
    REQUIRE(house.score(seat).lives == lives - 1);
}

} // namespace

TEST_CASE("Over 1,000 seeds every dot and portal can be reached, and the den cannot") {
    for (int index = 0; index < casesOf(1000); ++index) {
        CAPTURE(seed(index));
        MatchOptions options = hauntOf(seed(index));
        if (index % 4 == 3) {
            Random random(seed(index), "options");
            options.mazeCells = random.between(haunt::fewestCells, haunt::mostCells);
            options.generatorSettings = {{"side-tunnels", random.between(1, 8)}, {"block-size", random.between(2, 8)}};
        }
        const World world = findMode("haunt")->create(options);
        const Grid<int> steps = stepsFrom(unjoined(world.mask(0)), tileOf(world.start.position));
        const auto inReach = [&](const Thing& thing) {
            return steps[tileOf(thing.position)] > 0 && discFits(world.mask(0), pixelOf(thing.position), 4);
        };
        const std::vector<Thing> dots = thingsOf(world, kind::dot);
        const std::vector<Thing> orbs = thingsOf(world, kind::orb);
        const std::vector<Thing> portals = thingsOf(world, kind::exit);
        REQUIRE((dots.size() > 80 && dots.size() < 1000 && orbs.size() == 4 && portals.size() >= 2));
        REQUIRE(std::cmp_equal(dots.size() + orbs.size(), HauntState::of(world.stage).dotsLeft));
        REQUIRE((std::ranges::all_of(dots, inReach) && std::ranges::all_of(orbs, inReach) &&
                 std::ranges::all_of(portals, inReach)));
        REQUIRE(std::ranges::none_of(thingsOf(world, kind::ghost), inReach));
    }
}

TEST_CASE("A turn that is pressed early is taken at the next opening, and one that is a little late still is") {
    HauntFixture house(1, "demo");
    house.keepGhostsIn();
    const Tile opening = openingDown(house);
    const auto outcome = [&](const std::function<void()>& press) {
        house.put(0, opening - Tile{2, 0}, Side::Right);
        tap(house, keyFor(Side::Right));
        press();
        house.runUntil([&] { return house.place(0).y != centreOf(opening).y || tileOf(house.place(0)).x > opening.x; });
        house.inputs[0] = {};
        return house.world.table<Rover>().at(0).heading;
    };
    const auto lateBy = [&](int pixels) {
        house.runUntil([&] { return house.place(0).x > centreOf(opening).x + pixels * pixelUnits; });
        house.inputs[0] = keyFor(Side::Down);
    };
    CHECK(outcome([] {}) == Side::Right);
    CHECK(outcome([&] { tap(house, keyFor(Side::Down)); }) == Side::Down);
    CHECK(house.place(0).x == centreOf(opening).x);
    CHECK(outcome([&] { tap(house, Input::keys(1, 1), keyFor(Side::Right)); }) == Side::Down);
    CHECK(outcome([&] { tap(house, keyFor(Side::Down)), tap(house, keyFor(Side::Right)); }) == Side::Right);
    CHECK(outcome([&] { tap(house, Input::clamped(120, 40)); }) == Side::Right);
    CHECK(outcome([&] { lateBy(2); }) == Side::Down);
    CHECK(outcome([&] { lateBy(5); }) == Side::Right);

    tap(house, keyFor(Side::Left));
    CHECK(house.world.table<Rover>().at(0).heading == Side::Left);
}

TEST_CASE("A side tunnel wraps, with prediction, light and sight across the seam") {
    CAPTURE(seed());
    HauntFixture house(2);
    house.keepGhostsIn();
    const int row = tileOf(house.placeOf(kind::exit)).y;
    house.put(0, {1, row});
    house.put(1, {21, row});

    Visibility vision;
    vision.update(house.world);
    const View view = mazerace::viewOf(vision, house.world, 0);
    CHECK(view.things.at(0).kind == kind::rival);
    KnownFloor atlas;
    KnownMaze& known = *atlas.enter(view);
    for (const Tile tile : vision.revealed(0, 0)) {
        known.reveal({tile, house.world.mask(0).shape(tile)});
    }
    CHECK(known.knows({20, row}));
    CHECK_FALSE(known.mask().solid(middleOf({-3, row})));

    World predicted = worldFromView(traitsOf("haunt"), view, known);
    house.inputs[0] = keyFor(Side::Left);
    for (Tick tick = 0; tick < 36; ++tick) {
        const Vec before = house.place(0);
        house.run(1);
        house.mode->predict(predicted, house.inputs);
        REQUIRE(predicted.transforms.at(0).position == house.place(0));
        REQUIRE(before - view.lap().nearest(house.place(0), before) == Vec{haunt::tuning.speed, 0});
    }
    CHECK(tileOf(house.place(0)) == Tile{21, row});
    CHECK_FALSE(house.score().finishedAt);
}

TEST_CASE("A ghost is told of in sight or within six tiles, and no further") {
    HauntFixture house(1, "demo");
    house.put(0, {1, 1});
    const auto toldAt = [&](Tile tile) {
        house.put(GhostRole::Drifter, tile, GhostState::Chase);
        return std::ranges::count(house.view().things, house.idOf(GhostRole::Drifter), &Thing::id) == 1;
    };
    CHECK(toldAt({5, 5}));
    CHECK(toldAt({21, 3}));
    CHECK_FALSE(toldAt({7, 5}));
}

TEST_CASE("A dot goes to the nearest, and between equals to each as often") {
    CAPTURE(seed());
    HauntFixture house(2);
    house.keepGhostsIn();
    const std::vector<Thing> dots = thingsOf(house.world, kind::dot);
    house.place(0) = dots.back().position + Vec{2, 0};
    house.place(1) = dots.back().position + Vec{1, 0};
    house.run(1);
    CHECK(std::pair(house.score(0).points, house.score(1).points) == std::pair(0, 10));

    for (const Thing& each : std::span(dots).first(200)) {
        house.place(0) = house.place(1) = each.position;
        house.run(1);
    }
    CHECK(house.score(0).coins + house.score(1).coins == 201);
    CHECK(std::abs(house.score(0).coins - 100) < 30);
}

TEST_CASE("A catch costs a life, and the ghosts begin again only if nobody else is playing") {
    CAPTURE(seed());
    const int players = GENERATE(1, 2);
    HauntFixture house(players);
    house.hide(players - 1);
    house.put(0, {1, 1});
    getCaught(house, 0);
    house.run(haunt::tuning.stunTicks);
    CHECK(house.place(0) == house.world.start.position);
    CHECK((house.state() == GhostState::InDen) == (players == 1));

    house.put(GhostRole::Flanker, tileOf(house.place(0)), GhostState::Chase);
    house.run(5);
    CHECK(house.score().lives == 2); // Shielded.
}

TEST_CASE("The game is over when the last life of the last player is gone") {
    CAPTURE(seed());
    HauntFixture house(2);
    for (const Seat seat : {0, 1}) {
        for (int life = 0; life < 3; ++life) {
            REQUIRE(house.world.stage.racingAt(house.world.tick + 1));
            house.put(seat, {1, 1});
            getCaught(house, seat);
            house.put(GhostRole::Chaser, house.porch() + Tile{0, 2}, GhostState::InDen);
            house.runUntil([&] { return house.keepGhostsIn(), false; },
                           haunt::tuning.stunTicks + haunt::tuning.graceTicks);
        }
    }
    REQUIRE(house.runUntil([&] { return house.world.over; }));
    CHECK(house.world.stage.floor == 1);
    CHECK(house.mode->feats(house.world).at(0).feat == Feat{"high score", Feat::Unit::Points, 10});
}

TEST_CASE("A player is caught by the ghost that was on their screen, and cannot choose that from tick to tick") {
    HauntFixture house(1, "demo");
    const auto caughtWith = [&](Tick settledLag, Tick claimedLag) {
        HauntFixture trial = house;
        trial.put(0, {1, 1});
        trial.put(GhostRole::Chaser, {21, 21}, GhostState::Chase);
        trial.world.table<PositionHistory>().at(trial.idOf(GhostRole::Chaser)).at(trial.world.tick + 1 - 20) =
            trial.place(0);
        trial.world.table<GhostContact>().at(0).lag = settledLag;
        trial.inputs[0].hands.lag = Hands::lagOf(claimedLag);
        trial.run(1);
        return trial.score().lives == 2;
    };
    CHECK(caughtWith(20, 20));
    CHECK_FALSE(caughtWith(5, 5));
    CHECK(caughtWith(20, 5));
}

TEST_CASE("The tunnels become portals to a new maze with another theme and faster ghosts, and lives carry on") {
    CAPTURE(seed());
    HauntFixture house(2);
    house.score(1).lives = 1;
    house.clearDots();
    house.place(0) = house.placeOf(kind::exit);
    const World first = house.world;
    REQUIRE(house.runUntil([&] { return house.world.stage.floor == 2; }));
    CHECK(house.world.stage.theme != first.stage.theme);
    CHECK(HauntState::of(house.world.stage).dotsLeft > 200);
    CHECK(FrightLength::of(house.world.stage) < FrightLength::of(first.stage));
    CHECK(std::pair(house.score(0).points, house.score(1).lives) == std::pair(500, std::optional(1)));

    const auto strideOf = [](HauntFixture& game) {
        game.hide(0), game.hide(1);
        game.runUntil([&] { return game.state() == GhostState::Scatter; });
        const Vec before = game.place(game.idOf(GhostRole::Chaser));
        game.run(1);
        return length(game.place(game.idOf(GhostRole::Chaser)) - before);
    };
    HauntFixture fresh(2);
    CHECK(strideOf(house) > strideOf(fresh));
}

TEST_CASE("A maze that is not cleared in time costs a life, so even a game without ghosts ends") {
    TestMatch game({.mode = "haunt", .seed = "demo", .floors = 0, .timeLimitSeconds = 2, .enemies = false}, 1);
    REQUIRE(game.runUntil([&] { return game.world.over; }, secondsToTicks(60)));
    CHECK(game.world.stage.floor == 3);
}

TEST_CASE("The arrow points across the seam when the last dot is nearer that way") {
    HauntFixture house;
    house.clearDots();
    const int row = tileOf(house.placeOf(kind::exit)).y;
    const int last = house.world.mask(0).size().x - 1;
    house.world.stage.shared.edit<HauntState>().dotsLeft = 1;
    spawn(house.world, {0, centreOf(Tile{last - 1, row})}, MazeDot{});

    house.put(0, {1, row});
    CHECK(house.view().exit.bearing == bearingSteps / 2);
    house.put(0, {last, row});
    CHECK(house.view().exit.bearing == bearingSteps / 2);
    house.put(0, {last - 2, row});
    CHECK(house.view().exit.bearing == 0);
}

} // namespace mazerace::test
