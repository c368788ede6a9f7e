#include "common/features/combat/Health.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/SpelunkFixture.hpp"

namespace mazerace::test {
namespace {

/// One of the two ways through a door.
Vec throughDoor(const SpelunkFixture& sortie, std::size_t rank) {
    return Door::from(thingsOf(sortie.world, kind::door).at(rank)).upright ? Vec{1, 0} : Vec{0, 1};
}

void chargeAtDoor(SpelunkFixture& sortie, Seat seat, std::size_t rank) {
    const Vec way = throughDoor(sortie, rank);
    sortie.put(seat, sortie.placeOf(kind::door, rank) - way * (3 * tileUnits / 2));
    sortie.inputs[seat] = Input::keys(way.x, way.y);
}

} // namespace

TEST_CASE("A door is solid for each player until that player holds its card, and prediction agrees") {
    CAPTURE(seed());
    SpelunkFixture sortie(2, false);
    sortie.put(1, sortie.placeOf(kind::keycard));
    sortie.run(1);
    REQUIRE(sortie.score(1).coins == 1);
    REQUIRE(sortie.score(0).coins == 0);
    CHECK(std::ranges::count(sortie.view(1).things, thingsOf(sortie.world, kind::keycard).at(0)) == 0);

    std::vector<World> predicted;
    KnownMaze known(sortie.world.mask(0).size());
    forEachTile(known.size(), [&](Tile tile) { known.reveal({tile, sortie.world.mask(0).shape(tile)}); });
    for (const Seat seat : {0, 1}) {
        chargeAtDoor(sortie, seat, 0);
        predicted.push_back(worldFromView(traitsOf("spelunk"), sortie.view(seat), known));
    }
    for (Tick tick = 0; tick < 35; ++tick) {
        sortie.run(1);
        for (Seat seat = 0; World & world : predicted) {
            spelunk::mode().predict(world, sortie.inputs);
            REQUIRE(world.transforms.at(seat) == sortie.world.transforms.at(seat));
            REQUIRE(world.table<Ship>().at(seat) == sortie.ship(seat));
            ++seat;
        }
    }
    const auto beyond = [&](Seat seat) {
        return dot(sortie.place(seat) - sortie.placeOf(kind::door), throughDoor(sortie, 0)) > 0;
    };
    CHECK_FALSE(beyond(0));
    CHECK(sortie.ship(0).look.bumps > 0);
    CHECK(sortie.ship(0).doorsPassed == 0);
    CHECK(beyond(1));
    CHECK(sortie.ship(1).doorsPassed == 1);
}

TEST_CASE("The margin of tiles that a player is told stops at a door that is shut to them") {
    CAPTURE(seed());
    SpelunkFixture sortie(1, false);
    chargeAtDoor(sortie, 0, 0);
    Visibility vision;
    vision.update(sortie.world);
    const std::size_t whileShut = vision.revealed(0, 0).size();
    sortie.advance(0, 1);
    vision.update(sortie.world);
    CHECK(vision.revealed(0, 0).size() > whileShut);
}

TEST_CASE("Prizes are taken only in turn, the bearing leads to each goal, and the exit needs the artifact") {
    CAPTURE(seed());
    SpelunkFixture sortie(1, false);
    const auto visit = [&](ThingKind kind, std::size_t index, bool isGoal) {
        const Vec goal = sortie.placeOf(kind, index);
        if (isGoal) {
            REQUIRE(sortie.view().exit.bearing == bearingOf(goal - sortie.place(0)));
        }
        sortie.put(0, goal);
        sortie.run(1);
    };
    visit(kind::keycard, 1, false);
    visit(kind::artifact, 0, false);
    CHECK(sortie.score().coins == 0);
    for (std::size_t rank = 0; rank < 3; ++rank) {
        visit(kind::keycard, rank, true);
        visit(kind::door, rank, true);
    }
    visit(kind::exit, 0, false);
    CHECK_FALSE(sortie.score().finishedAt);
    visit(kind::artifact, 0, true);
    CHECK(sortie.ship().look.laden);
    visit(kind::exit, 0, true);
    CHECK(sortie.score().finishedAt);
    CHECK(sortie.score().points == 3 * 1000 + 2000 + 2000 + 8998);
}

TEST_CASE("A destroyed ship, or the respawn key, returns to the last door passed with its cards") {
    CAPTURE(seed());
    const int cards = GENERATE(0, 2);
    const bool byKey = GENERATE(false, true);
    SpelunkFixture sortie(1, false);
    sortie.advance(0, cards);
    sortie.put(0, sortie.placeOf(kind::exit));
    sortie.ship().velocity = {0, 900};
    if (byKey) {
        sortie.inputs[0].hands.order.verb = verb::respawn; // Held down, it still acts only once.
    } else {
        hurt(sortie.world, 0, 100, sortie.events);
    }
    sortie.run(2 * spelunk::tuning.stunTicks + 5);

    CHECK(std::ranges::count(sortie.events, event::stunned, &Event::kind) == 1);
    CHECK(sortie.place(0) == (cards == 0 ? sortie.world.start.position : sortie.placeOf(kind::door, 1)));
    CHECK(sortie.ship().velocity == Vec{});
    CHECK(sortie.score().coins == cards);
    CHECK(sortie.fighter().health == 100);
}

TEST_CASE("The first out wins whatever the points, and the rest rank by how far they got") {
    CAPTURE(seed());
    SpelunkFixture sortie(5, false);
    sortie.advance(4, 4);
    sortie.advance(3, 4);
    sortie.score(3).points = 50'000;
    sortie.advance(2, 1);
    sortie.advance(1, 1);
    sortie.ship(1).doorsPassed = 0;
    sortie.put(1, sortie.placeOf(kind::door) + throughDoor(sortie, 0) * tileUnits);
    for (const Seat seat : {4, 3}) {
        sortie.put(seat, sortie.placeOf(kind::exit));
        sortie.run(1);
    }
    CHECK(sortie.world.stage.endsAt == sortie.score(4).finishedAt.value() + secondsToTicks(90));
    REQUIRE(sortie.runUntil([&] { return sortie.world.tick == sortie.world.stage.endsAt; }, secondsToTicks(91)));
    CHECK(spelunk::mode().feats(sortie.world).at(0).feat.name == "fastest flight without enemies");
    REQUIRE(sortie.runUntil([&] { return sortie.world.over; }));

    for (int place = 1; const Standing& row : spelunk::mode().matchStandings(sortie.world)) {
        CHECK(row.seat == 5 - place);
        CHECK(row.ending == (place <= 2 ? "escaped" : ""));
        CHECK(row.place == place++);
    }
}

} // namespace mazerace::test
