#include "client/features/pickups/PickupSounds.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

/// A racer standing in a race that is under way. Its clock is the test's to move.
struct Race : Player {
    Race() : Player("race", 0) {
        scene().self.feet = {88, 88};
        scene().torchRadius = 80;
        paused = true;
    }

    /// What is heard while a racer runs 40 pixels down and back.
    std::vector<Sound> run(SceneRacer& racer) {
        std::vector<Sound> heard;
        for (int index = 0; index < 60; ++index) {
            racer.velocity = {0, index < 30 ? 80.0F : -80.0F};
            racer.feet.y += racer.velocity.y * frameSeconds;
            next();
            heard.insert(heard.end(), last.plays.begin(), last.plays.end());
        }
        return heard;
    }

    std::vector<Sound> runRivalAt(float x) {
        scene().rivals = {{.livery = 1, .feet = {x, 68}}};
        return run(scene().rivals[0]);
    }
};

} // namespace

TEST_CASE("the tune follows the theme and is the title without a scene") {
    Race race;
    CHECK(race.selector.update(nullptr, frameSeconds).tune == "title");
    const std::map<int, std::string_view> tunes{{0, "crypt"},   {4, "ember"}, {5, "temple"}, {7, "deep"},
                                                {8, "pyramid"}, {9, "manor"}, {13, "ice"}};
    for (const auto& [theme, tune] : tunes) {
        race.scene().view.stage.theme = theme;
        CHECK(race.next().empty());
        CHECK(race.last.tune == tune);
    }
    race.frame.scene.reset();
    race.next();
    CHECK(race.last.tune == "title");
}

TEST_CASE("each floor counts three and goes once even if the clock steps back") {
    Race race;
    for (const int serial : {1, 2}) {
        race.scene().floorSerial = serial;
        Heard heard;
        for (const float seconds : {3.4F, 2.99F, 3.01F, 2.9F, 2.0F, 1.5F, 0.9F, -0.01F, 0.01F, -0.1F}) {
            race.scene().secondsToStart = seconds;
            race.scene().phase = seconds > 0 ? Scene::Phase::Countdown : Scene::Phase::Racing;
            std::ranges::copy(race.next(), std::back_inserter(heard));
        }
        CHECK(heard == Heard{"countdown", "countdown", "countdown", "go"});
    }
}

TEST_CASE("only a racer who is still out hears the last ten seconds and time up") {
    Race race;
    const bool finished = GENERATE(false, true);
    race.scene().finished = finished;
    std::ptrdiff_t ticks = 0;
    for (int left = 15 * 60; left >= 0; --left) {
        race.scene().secondsLeft = static_cast<float>(left) / 60;
        ticks += std::ranges::count(race.next(), "hurry");
    }
    CHECK(ticks == (finished ? 0 : 10));
    race.scene().phase = Scene::Phase::FloorOver;
    CHECK(race.next() == (finished ? Heard{} : Heard{"time-up"}));
    CHECK(race.next().empty());
}

TEST_CASE("coins rise in pitch up to a limit") {
    Race race;
    const auto pitchOf = [&](int coins) {
        race.scene().coins = coins;
        REQUIRE(race.next({ownEvent(event::coinTaken)}) == Heard{"coin"});
        return race.last.plays[0].pitch;
    };
    for (int coins = 1; coins < 9; ++coins) {
        CHECK(pitchOf(coins) < pitchOf(coins + 1));
    }
    CHECK(pitchOf(36) == pitchOf(9));
    CHECK(pitchOf(0) == pitchOf(1));
}

TEST_CASE("own events and rivals' events sound different and a crowd sounds once") {
    using namespace event;
    Race race;
    CHECK(race.next({ownEvent(quotaMet), ownEvent(teleported), ownEvent(stunned), ownEvent(finished)}) ==
          Heard{"quota", "teleport", "stun", "finish"});
    CHECK(race.next({rivalEvent(coinTaken), rivalEvent(quotaMet), rivalEvent(teleported), rivalEvent(stunned),
                     rivalEvent(finished), rivalEvent(finished)}) ==
          Heard{"rival-quota", "rival-teleport", "rival-finish"});
    CHECK(race.only({rivalEvent(finished, 0, {120, 88})}).pan == 0);
}

TEST_CASE("a teleporter hums from stepping on until stepping off") {
    Race race;
    race.scene().teleportCharge = 0.1F;
    CHECK(race.next() == Heard{"charge"});
    CHECK(race.last.plays.at(0).held);
    race.scene().teleportCharge = 0.5F;
    CHECK(race.next().empty());
    CHECK(race.last.held == Heard{"charge"});
    race.scene().teleportCharge = 0;
    race.next();
    CHECK(race.last.held.empty());
}

TEST_CASE("results sound once and the music makes way for them") {
    const ClientFrame floorOver{.scene = Scene{.phase = Scene::Phase::FloorOver}, .floorResults = ResultsView{}};
    const ClientFrame matchOver{.matchResults = ResultsView{}};
    SoundSelector selector;
    for (const auto& [frame, effect] : {std::pair(&floorOver, "lights"), std::pair(&matchOver, "podium")}) {
        const AudioFrame first = selector.update(frame, frameSeconds);
        REQUIRE(first.plays.size() == 1);
        CHECK(first.plays[0].file == effect);
        CHECK(first.musicLevel < 1);
        const AudioFrame later = selector.update(frame, 5);
        CHECK(later.plays.empty());
        CHECK(later.musicLevel == 1);
    }
}

TEST_CASE("footsteps vary and stop when the feet do") {
    Race race;
    const std::vector<Sound> steps = race.run(race.scene().self);
    CHECK(steps.size() == 6);
    CHECK(std::ranges::adjacent_find(steps, {}, &Sound::file) == steps.end());

    // A paused game repeats its last frame, velocity and all.
    for (int index = 0; index < 60; ++index) {
        REQUIRE(race.next().empty());
    }
    race.scene().self.feet.x += 200;
    CHECK(race.next().empty());
}

TEST_CASE("a rival is heard from its side and more faintly from afar") {
    const Sound left = Race().runRivalAt(68).at(0);
    const Sound right = Race().runRivalAt(148).at(0);
    CHECK(left.pan < 0);
    CHECK(right.pan > -left.pan);
    CHECK(right.gain < left.gain);
}

TEST_CASE("a rival beyond the torch or behind a wall is not heard") {
    CHECK(Race().runRivalAt(169).empty());

    const auto maze = std::make_shared<KnownMaze>(Tile{12, 12});
    forEachTile(maze->size(), [&](Tile tile) { maze->reveal({tile, tile.x == 6 ? solidShape : openShape}); });
    Race race;
    race.scene().maze = maze;
    CHECK(race.runRivalAt(120).empty());
    CHECK_FALSE(race.runRivalAt(56).empty());
}

TEST_CASE("only the nearest of a crowd are heard") {
    Race race;
    for (int livery = 1; livery <= 3; ++livery) {
        race.scene().rivals.push_back({.livery = livery, .feet = {90, 88}});
    }
    race.scene().rivals.push_back({.livery = 4, .feet = {120, 68}});
    CHECK(race.run(race.scene().rivals.back()).empty());
}

TEST_CASE("spikes in the light rattle and then spring") {
    Race race;
    race.scene().things = {thingAt(71, kind::spikes, {120, 88}), thingAt(72, kind::spikes, {180, 88})};
    Heard heard;
    for (View& view = race.view(); view.tick < view.tuning.spikePeriodTicks * 3 / 2; ++view.tick) {
        std::ranges::copy(race.next(), std::back_inserter(heard));
    }
    CHECK(heard == Heard{"spikes-warning", "spikes"});
}

TEST_CASE("a mode's own thing hums from its place, and its own event sounds, by a row each") {
    constexpr int novel = 200;
    const ModeSounds sounds = pickupSounds().add({.events = {{novel, {"heal"}}}, .things = {{novel, {"hum-1"}}}});
    Race race;
    race.scene().things = {thingAt(71, novel, {120, 88})};
    race.frame.events = {ownEvent(novel)};
    GameplaySounds floor(sounds);
    AudioFrame audio;
    for (int index = 0; index < 150; ++index) {
        race.scene().secondsLeft -= frameSeconds;
        floor.update(race.frame, frameSeconds, audio);
        race.frame.events.clear();
    }
    CHECK(filesOf(audio.plays) == Heard{"heal", "hum-1", "hum-1"});
    CHECK(audio.plays.back().pan > 0);
}

} // namespace mazerace::client
