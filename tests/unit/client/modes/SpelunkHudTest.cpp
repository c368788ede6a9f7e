#include "client/modes/spelunk/SpelunkHud.hpp"

#include "client/look/ModeLook.hpp"
#include "client/modes/spelunk/PrizeSymbols.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

Scene flightWith(int prizes, int doorsPassed) {
    Scene scene{.traits = &traitsOf("spelunk"), .secondsLeft = 90, .coins = prizes};
    scene.view.stage = {.floor = 1, .floorCount = 1, .quota = keycardCount + 1};
    scene.view.scores = {{0, {.coins = prizes}}};
    scene.view.own.set(Ship{.doorsPassed = doorsPassed});
    return scene;
}

TEST_CASE("a ship is told each step of its quest") {
    CHECK(taskOf(flightWith(0, 0), true) == "Beat the Scarab for the red card");
    CHECK(taskOf(flightWith(0, 0), false) == "Find the red card");
    CHECK(taskOf(flightWith(2, 1), true) == "Fly through the green door");
    CHECK(taskOf(flightWith(2, 2), true) == "Beat the Pharaoh for the blue card");
    CHECK(taskOf(flightWith(3, 3), true) == "Find the artifact");
    CHECK(taskOf(flightWith(4, 3), true) == "Fly the artifact to the exit");

    Scene watched = flightWith(1, 1);
    watched.things = {
        {.thing = {.kind = kind::keycard, .detail = Prize{.rank = 1, .guarded = true}.asThing(0).detail}}};
    CHECK(taskOf(watched, false) == "Beat the Watcher for the green card");
}

TEST_CASE("a flight has neither a chest nor numbered floors") {
    CHECK(exitName(traitsOf("spelunk"), flightWith(0, 0).view) == "exit");
    CHECK(floorText(flightWith(0, 0)) == "The pyramid");
}

TEST_CASE("a prize is announced when it is won, and not when a run is resumed with it") {
    Bulletins bulletins;
    bulletins.advance(flightWith(1, 1), {}, 0.5F);
    CHECK(bulletins.latest.text.empty());
    bulletins.advance(flightWith(2, 1), {{{event::prizeTaken, 0, 1}, true}}, 0.5F);
    bulletins.advance(flightWith(2, 1), {}, 0.5F);
    CHECK(bulletins.latest.text == "The green card is yours");
    CHECK(bulletins.opacity() == 1);
    bulletins.advance(flightWith(2, 1), {}, 10);
    CHECK(bulletins.opacity() == 0);
}

TEST_CASE("a bounce off a door's bars names the card, unless the ship has it") {
    const Door door{.rank = 1, .upright = true, .halfWidthPixels = 20};
    const auto bulletinAfter = [&](int prizes, Spot where) {
        Scene scene = flightWith(prizes, 1);
        scene.things = {{.thing = {.kind = kind::door, .detail = door.asThing(0).detail}, .centre = {100, 100}}};
        Bulletins bulletins;
        bulletins.advance(scene,
                          {{.event = {event::bounced, 0, ShipLook{}.bounceAmount()}, .self = true, .where = where}}, 0);
        return bulletins.latest.detail;
    };
    CHECK(bulletinAfter(1, {90, 100}) == "This door needs the green card");
    CHECK(bulletinAfter(1, {60, 100}).empty());
    CHECK(bulletinAfter(2, {90, 100}).empty());
}

TEST_CASE("only the first rival out is announced, with the time left to follow") {
    Bulletins bulletins;
    bulletins.advance(flightWith(1, 1), {{{event::finished}, false, "Zoë"}, {{event::finished}, false, "Ash"}}, 0);
    CHECK(bulletins.latest.text == "Zoë is out");
    CHECK(bulletins.latest.detail == "You have 1:30 to follow");
}

TEST_CASE("a boss's bar shows while it is awake, and for a moment when it is out of sight") {
    BossTracker watch;
    std::vector<SceneEnemy> enemies{{.id = 1, .kind = kind::drone}, {.id = 2, .kind = kind::scarab}};
    watch.advance(enemies, 1);
    CHECK(watch.opacity == 0);

    enemies[1].phase = 1;
    watch.advance(enemies, 1);
    CHECK(speciesOf(watch.boss.kind).title == "The Scarab");
    CHECK(watch.armourRemark().text == "Its armour opens after it rams");
    enemies[1].pose = Pose::Recovering;
    watch.advance(enemies, 1);
    CHECK(watch.armourRemark().text == "Its armour is open: fire!");

    watch.advance({}, BossTracker::holdSeconds / 2);
    CHECK(watch.opacity == 1);
    watch.advance({}, BossTracker::holdSeconds);
    CHECK(watch.opacity == 0);
}

} // namespace
} // namespace mazerace::client
