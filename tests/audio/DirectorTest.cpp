#include "client/audio/Director.hpp"

#include "tests/support/Catch.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

constexpr float frameSeconds = 1 / 60.0F;
using Effects = std::vector<Effect>;

/// A racer standing in a race that is under way.
struct Race {
    Race() {
        frame.scene =
            Scene{.phase = Scene::Phase::Racing, .secondsLeft = 50, .self = {.feet = {88, 88}}, .torchRadius = 80};
    }

    Scene& scene() { return *frame.scene; }

    Effects next() {
        last = director.update(&frame, frameSeconds);
        frame.cues.clear();
        Effects effects(last.plays.size());
        std::ranges::transform(last.plays, effects.begin(), &Play::effect);
        return effects;
    }

    /// What is heard while a racer runs 40 pixels down and back.
    std::vector<Play> run(SceneRacer& racer) {
        std::vector<Play> heard;
        for (int index = 0; index < 60; ++index) {
            racer.velocity = {0, index < 30 ? 80.0F : -80.0F};
            racer.feet.y += racer.velocity.y * frameSeconds;
            next();
            heard.insert(heard.end(), last.plays.begin(), last.plays.end());
        }
        return heard;
    }

    std::vector<Play> runRivalAt(float x) {
        scene().rivals = {{.livery = 1, .feet = {x, 68}}};
        return run(scene().rivals[0]);
    }

    Director director;
    Frame frame;
    Directions last;
};

} // namespace

TEST_CASE("the tune follows the theme and is the title without a scene") {
    Race race;
    CHECK(race.director.update(nullptr, frameSeconds).tune == titleTune);
    for (const int theme : {0, 4, 5, 7, 8, 9, 13}) {
        race.scene().theme = theme;
        CHECK(race.next().empty());
        CHECK(race.last.tune == static_cast<std::size_t>(theme) % 10);
    }
    race.frame.scene.reset();
    race.next();
    CHECK(race.last.tune == titleTune);
}

TEST_CASE("each floor counts three and goes once even if the clock steps back") {
    Race race;
    for (const int serial : {1, 2}) {
        race.scene().floorSerial = serial;
        Effects heard;
        for (const float seconds : {3.4F, 2.99F, 3.01F, 2.9F, 2.0F, 1.5F, 0.9F, -0.01F, 0.01F, -0.1F}) {
            race.scene().secondsToStart = seconds;
            race.scene().phase = seconds > 0 ? Scene::Phase::Countdown : Scene::Phase::Racing;
            std::ranges::copy(race.next(), std::back_inserter(heard));
        }
        CHECK(heard == Effects{Effect::Countdown, Effect::Countdown, Effect::Countdown, Effect::Go});
    }
}

TEST_CASE("only a racer who is still out hears the last ten seconds and time up") {
    Race race;
    const bool finished = GENERATE(false, true);
    race.scene().finished = finished;
    std::ptrdiff_t ticks = 0;
    for (int left = 15 * 60; left >= 0; --left) {
        race.scene().secondsLeft = static_cast<float>(left) / 60;
        ticks += std::ranges::count(race.next(), Effect::Hurry);
    }
    CHECK(ticks == (finished ? 0 : 10));
    race.scene().phase = Scene::Phase::FloorOver;
    CHECK(race.next() == (finished ? Effects{} : Effects{Effect::TimeUp}));
    CHECK(race.next().empty());
}

TEST_CASE("coins rise in pitch up to a limit") {
    Race race;
    const auto pitchOf = [&](int coins) {
        race.scene().coins = coins;
        race.frame.cues = {{.kind = Cue::Kind::Coin, .self = true}};
        REQUIRE(race.next() == Effects{Effect::Coin});
        return race.last.plays[0].pitch;
    };
    for (int coins = 1; coins < 9; ++coins) {
        CHECK(pitchOf(coins) < pitchOf(coins + 1));
    }
    CHECK(pitchOf(36) == pitchOf(9));
    CHECK(pitchOf(0) == pitchOf(1));
}

TEST_CASE("own cues and rivals' cues sound different and a crowd sounds once") {
    using enum Cue::Kind;
    Race race;
    race.frame.cues = {{QuotaMet, true}, {Teleport, true}, {Stun, true}, {Finish, true}};
    CHECK(race.next() == Effects{Effect::Quota, Effect::Teleport, Effect::Stun, Effect::Finish});
    race.frame.cues = {{Coin}, {QuotaMet}, {Teleport}, {Stun}, {Finish}, {Finish}};
    CHECK(race.next() == Effects{Effect::RivalQuota, Effect::RivalTeleport, Effect::RivalFinish});
}

TEST_CASE("a teleporter hums from stepping on until stepping off") {
    Race race;
    race.scene().teleportCharge = 0.1F;
    CHECK(race.next() == Effects{Effect::Charge});
    race.scene().teleportCharge = 0.5F;
    CHECK(race.next().empty());
    CHECK(race.last.charging);
    race.scene().teleportCharge = 0;
    race.next();
    CHECK_FALSE(race.last.charging);
}

TEST_CASE("results sound once and the music makes way for them") {
    const Frame floorOver{.scene = Scene{.phase = Scene::Phase::FloorOver}, .floorResults = ResultsView{}};
    const Frame matchOver{.matchResults = ResultsView{}};
    Director director;
    for (const auto& [frame, effect] : {std::pair(&floorOver, Effect::Lights), std::pair(&matchOver, Effect::Podium)}) {
        const Directions first = director.update(frame, frameSeconds);
        REQUIRE(first.plays.size() == 1);
        CHECK(first.plays[0].effect == effect);
        CHECK(first.musicLevel < 1);
        const Directions later = director.update(frame, 5);
        CHECK(later.plays.empty());
        CHECK(later.musicLevel == 1);
    }
}

TEST_CASE("footsteps vary and stop when the feet do") {
    Race race;
    const std::vector<Play> steps = race.run(race.scene().self);
    CHECK(steps.size() == 6);
    CHECK(std::ranges::adjacent_find(steps, {}, &Play::effect) == steps.end());

    // A paused game repeats its last frame, velocity and all.
    for (int index = 0; index < 60; ++index) {
        REQUIRE(race.next().empty());
    }
    race.scene().self.feet.x += 200;
    CHECK(race.next().empty());
}

TEST_CASE("a rival is heard from its side and more faintly from afar") {
    const Play left = Race().runRivalAt(68).at(0);
    const Play right = Race().runRivalAt(148).at(0);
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
    race.scene().objects = {{.id = 1, .kind = SceneObject::Kind::Spikes, .centre = {120, 88}},
                            {.id = 2, .kind = SceneObject::Kind::Spikes, .centre = {180, 88}}};
    Effects heard;
    for (const float raised : {1.0F, 0.5F, 0.0F, 0.1F, 0.4F, 1.0F, 1.0F, 0.6F, 0.0F}) {
        for (SceneObject& object : race.scene().objects) {
            object.raised = raised;
        }
        std::ranges::copy(race.next(), std::back_inserter(heard));
    }
    CHECK(heard == Effects{Effect::SpikesWarning, Effect::Spikes});
}

} // namespace mazerace::client
