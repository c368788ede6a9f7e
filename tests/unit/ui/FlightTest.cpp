#include "client/ui/Wording.hpp"
#include "client/ui/flight/FlightNews.hpp"
#include "client/ui/flight/QuestWording.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

Scene flightWith(int prizes, int doorsPassed) {
    return {.traits = &traitsOf("spelunk"),
            .floorCount = 1,
            .secondsLeft = 90,
            .coins = prizes,
            .quota = keycardCount + 1,
            .quest = SceneQuest{doorsPassed, QuestGoal::of(prizes, doorsPassed, keycardCount + 1)}};
}

TEST_CASE("a ship is told each step of its quest") {
    CHECK(errandOf(flightWith(0, 0), true) == "Beat the Scarab for the red card");
    CHECK(errandOf(flightWith(0, 0), false) == "Find the red card");
    CHECK(errandOf(flightWith(2, 1), true) == "Fly through the green door");
    CHECK(errandOf(flightWith(2, 2), true) == "Beat the Pharaoh for the blue card");
    CHECK(errandOf(flightWith(3, 3), true) == "Find the artifact");
    CHECK(errandOf(flightWith(4, 3), true) == "Fly the artifact to the exit");

    Scene watched = flightWith(1, 1);
    watched.objects = {{.kind = SceneObject::Kind::Keycard, .rank = 1, .guarded = true}};
    CHECK(errandOf(watched, false) == "Beat the Watcher for the green card");
}

TEST_CASE("a flight has neither a chest nor numbered floors") {
    CHECK(goalOf(flightWith(0, 0)) == "exit");
    CHECK(floorText(flightWith(0, 0)) == "The pyramid");
}

TEST_CASE("a prize is announced when it is won, and not when a run is resumed with it") {
    Bulletins bulletins;
    bulletins.advance(flightWith(1, 1), {}, {}, 0.5F);
    CHECK(bulletins.latest().text.empty());
    bulletins.advance(flightWith(2, 1), {}, {}, 0.5F);
    bulletins.advance(flightWith(2, 1), {}, {}, 0.5F);
    CHECK(bulletins.latest().text == "The green card is yours");
    CHECK(bulletins.opacity() == 1);
    bulletins.advance(flightWith(2, 1), {}, {}, 10);
    CHECK(bulletins.opacity() == 0);
}

TEST_CASE("only the first rival out is announced, with the time left to follow") {
    Bulletins bulletins;
    bulletins.advance(flightWith(1, 1), {{Cue::Kind::Finish, false, "Zoë"}, {Cue::Kind::Finish, false, "Ash"}}, {}, 0);
    CHECK(bulletins.latest().text == "Zoë is out");
    CHECK(bulletins.latest().detail == "You have 1:30 to follow");
}

TEST_CASE("a boss's bar shows while it is awake, and for a moment when it is out of sight") {
    BossWatch watch;
    Fray fray{.enemies = {{.id = 1, .kind = kind::drone}, {.id = 2, .kind = kind::scarab}}};
    watch.advance(fray, 1);
    CHECK(watch.opacity() == 0);

    fray.enemies[1].phase = 1;
    watch.advance(fray, 1);
    CHECK(watch.title() == "The Scarab");
    CHECK(watch.armoured() == true);
    fray.enemies[1].pose = Pose::Recovering;
    watch.advance(fray, 1);
    CHECK(watch.armoured() == false);

    watch.advance({}, BossWatch::holdSeconds / 2);
    CHECK(watch.opacity() == 1);
    watch.advance({}, BossWatch::holdSeconds);
    CHECK(watch.opacity() == 0);
}

} // namespace
} // namespace mazerace::client
