#include "common/features/combat/Health.hpp"
#include "common/features/flight/Ship.hpp"
#include "common/modes/spelunk/Components.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

namespace mazerace::client {
namespace {

std::vector<Sound> thrustersIn(const AudioFrame& audio) {
    std::vector<Sound> heard;
    std::ranges::copy_if(audio.loops, std::back_inserter(heard), [](const Sound& loop) { return loop.gain > 0; });
    std::ranges::sort(heard, std::greater(), &Sound::gain);
    return heard;
}

int shipDetail(bool thrusting) {
    return Ship{.look = {.thrusting = thrusting}}.rivalBits();
}

SceneRacer shipAt(int livery, float x) {
    return {.livery = livery, .feet = {x, 200}, .detail = shipDetail(true)};
}

SceneThing scarabThat(EnemyLook look = {.pose = Pose::Hunting, .phase = 1}) {
    return thingAt(70, kind::scarab, {260, 200}, look.detail());
}

int bumpCode(Bearing toWall, int force) {
    return ShipLook{.toWall = toWall, .bumpForce = force}.bounceAmount();
}

/// A whole ship at rest in the pyramid.
struct Cockpit : Player {
    Cockpit() : Player("spelunk", 8) { view().stage.quota = 4; }

    std::vector<Sound> thrusters() const { return thrustersIn(last); }
    float thrust() const { return thrusters().empty() ? 0 : thrusters().front().gain; }

    std::string_view tuneAfter(int seconds) {
        next();
        wait(seconds);
        return last.tune;
    }
};

/// A replay in which one ship is in the maze.
struct FlightReplay : Audience {
    FlightReplay() : Audience("spelunk", 8) { inputSource() = {.racer = shipAt(0, 200), .maze = 0, .inMaze = true}; }

    ShownRacer& inputSource() { return spectatorScene().racers[0]; }
};

TEST_CASE("the thruster swells and dies without a jump, however the key is tapped") {
    Cockpit cockpit;
    for (const int frames : {1, 3, 60}) {
        for (const bool thrusting : {true, false}) {
            cockpit.scene().self.detail = shipDetail(thrusting);
            for (int frame = 0; frame < frames; ++frame) {
                const float before = cockpit.thrust();
                cockpit.next();
                CHECK(std::abs(cockpit.thrust() - before) < 0.2F);
                CHECK(cockpit.thrusters().size() <= 1);
            }
            CHECK((frames < 60 || (thrusting ? cockpit.thrust() > 0.99F : cockpit.thrust() == 0)));
        }
    }
}

TEST_CASE("the thruster's pitch follows the speed, and a ship has no footsteps") {
    const auto pitchAt = [](float speed) {
        Cockpit cockpit;
        cockpit.scene().self = shipAt(0, 200);
        cockpit.scene().self.velocity = {0, speed};
        for (int frame = 0; frame < 60; ++frame) {
            cockpit.scene().self.feet.y += speed * frameSeconds;
            CHECK(cockpit.next().empty());
        }
        return cockpit.thrusters().at(0).pitch;
    };
    CHECK(pitchAt(0) < pitchAt(80));
    CHECK(pitchAt(80) < pitchAt(160));
    CHECK(pitchAt(900) < 1.5F);
}

TEST_CASE("the thruster stops with the game") {
    Cockpit cockpit;
    cockpit.scene().self.detail = shipDetail(true);
    cockpit.wait(1);
    SECTION("paused") {
        cockpit.paused = true;
    }
    SECTION("wrecked") {
        cockpit.scene().self.stunned = true;
    }
    SECTION("out") {
        cockpit.scene().finished = true;
    }
    SECTION("left") {
        CHECK(thrustersIn(cockpit.selector.update(nullptr, 2)).empty());
        return;
    }
    cockpit.wait(2);
    CHECK(cockpit.thrusters().empty());
}

TEST_CASE("rivals' thrusters are fainter, come from their sides, and cannot crowd out the own") {
    Cockpit cockpit;
    cockpit.scene().rivals = {shipAt(1, 160), shipAt(2, 280), shipAt(3, 400)};
    cockpit.wait(1);
    const std::vector<Sound> heard = cockpit.thrusters();
    REQUIRE(heard.size() == 2);
    CHECK(heard[0].gain < 0.5F);
    CHECK(heard[0].pan < 0);
    CHECK(heard[1].pan > 0);

    for (int livery = 4; livery < 20; ++livery) {
        cockpit.scene().rivals.push_back(shipAt(livery, 210));
    }
    cockpit.wait(2);
    cockpit.scene().self.detail = shipDetail(true);
    for (int frame = 0; frame < 15; ++frame) {
        cockpit.next();
    }
    CHECK(cockpit.thrust() > 0.9F);
}

TEST_CASE("a bounce knocks once, from the wall's side and as hard as it was") {
    const auto knock = [](Bearing toWall, int force) {
        Cockpit cockpit;
        const Sound sound = cockpit.only({ownEvent(event::bounced, bumpCode(toWall, force))});
        CHECK(sound.file == "bounce");
        CHECK(cockpit.next().empty());
        return sound;
    };
    CHECK(knock(0, 3).pan > 0.5F);
    CHECK(knock(bearingSteps / 2, 3).pan < -0.5F);
    CHECK(knock(0, 0).gain < knock(0, 3).gain / 2);
    CHECK(Cockpit().only({rivalEvent(event::bounced, bumpCode(0, 0), {230, 200})}).gain < knock(0, 0).gain);
}

TEST_CASE("a door sounds locked when it is hit without its card, and open when it is passed") {
    Cockpit cockpit;
    cockpit.scene().things = {thingAt(70, kind::door, {210, 200}, Door{0, true, 16}.asThing(0).detail)};
    CHECK(cockpit.next({ownEvent(event::bounced, bumpCode(0, 3))}) == Heard{"bounce", "door-locked"});
    CHECK(cockpit.next({ownEvent(event::bounced, bumpCode(bearingSteps / 2, 3))}) == Heard{"bounce"});
    cockpit.scene().coins = 1;
    CHECK(cockpit.next({ownEvent(event::bounced, bumpCode(0, 3))}) == Heard{"bounce"});
    CHECK(cockpit.next({ownEvent(event::checkpoint)}) == Heard{"door-open"});
}

TEST_CASE("each keycard is higher than the last, and the artifact has a sound of its own") {
    Cockpit cockpit;
    float pitch = 0;
    for (const int rank : {0, 1, 2}) {
        REQUIRE(cockpit.next({ownEvent(event::coinTaken, rank), ownEvent(event::healed)}) == Heard{"keycard"});
        CHECK(std::exchange(pitch, cockpit.last.plays[0].pitch) < cockpit.last.plays[0].pitch);
    }
    CHECK(cockpit.next({ownEvent(event::coinTaken, 3), ownEvent(event::quotaMet)}) == Heard{"artifact"});
    CHECK(cockpit.last.musicLevel < 1);
}

TEST_CASE("a ship is hit, sounds its alarm, blows up, restarts and escapes in its own voice") {
    Cockpit cockpit;
    cockpit.fighter().health = 20;
    CHECK(cockpit.next({ownEvent(event::hurt)}) == Heard{"ship-hurt", "ship-alarm"});
    cockpit.fighter().health = 0;
    CHECK(cockpit.next({ownEvent(event::hurt), ownEvent(event::stunned), ownEvent(event::fell)}) ==
          Heard{"ship-hurt", "ship-wreck"});
    CHECK(cockpit.next({ownEvent(event::respawned)}) == Heard{"ship-restart"});
    CHECK(cockpit.next({ownEvent(event::finished)}) == Heard{"escape"});
}

TEST_CASE("a rival's ship blows up once, from its place") {
    Cockpit cockpit;
    REQUIRE(cockpit.next({rivalEvent(event::fell, 0, {150, 200})}) == Heard{"ship-wreck"});
    CHECK(cockpit.last.plays[0].pan < 0);
    CHECK(cockpit.next().empty());
}

TEST_CASE("machines out of sight hum and throb") {
    Cockpit cockpit;
    cockpit.view().own.edit<Noises>().add(0, Noises::Level::Near);
    cockpit.view().own.edit<Noises>().add(4, Noises::Level::Huge);
    const std::vector<Sound> plays = cockpit.wait(6);
    REQUIRE(plays.size() > 4);
    for (const Sound& play : plays) {
        CHECK(play.file.starts_with(play.pan > 0 ? "hum" : "throb"));
    }
}

TEST_CASE("a hit on armour pings, and a machine does not roar like the Beast") {
    const auto heard = [](EventKind kind, int amount) {
        return Cockpit().only({enemyEvent(kind, kind::scarab, amount)}).file;
    };
    CHECK(heard(event::enemyHurt, 1) == "armour");
    CHECK(heard(event::enemyWarned, static_cast<int>(Attack::Roar)) == "klaxon");
    CHECK(heard(event::enemyStruck, static_cast<int>(Attack::Roar)) == "scarab-wake");
}

TEST_CASE("a boss's tune starts as it wakes, outlasts the sight of it, and ends with it") {
    Cockpit cockpit;
    std::vector<SceneThing>& enemies = cockpit.scene().things;
    enemies = {scarabThat({})};
    CHECK(cockpit.tuneAfter(0) == "pyramid");
    enemies = {scarabThat()};
    CHECK(cockpit.tuneAfter(0) == "sentinel");
    enemies.clear();
    CHECK(cockpit.tuneAfter(4) == "sentinel");
    CHECK(cockpit.tuneAfter(4) == "pyramid");
    enemies = {scarabThat()};
    CHECK(cockpit.tuneAfter(0) == "sentinel");
    enemies = {scarabThat({.pose = Pose::Dying, .phase = 1})};
    CHECK(cockpit.tuneAfter(0) == "pyramid");
}

TEST_CASE("the audience hears a boss's tune only while a racer is near it") {
    FlightReplay replay;
    replay.frame.spectatorScene->mazes[0].things = {scarabThat()};
    replay.next();
    CHECK(replay.last.tune == "sentinel");
    replay.inputSource().racer.feet.x = 900;
    replay.next({}, 10);
    CHECK(replay.last.tune == "pyramid");
}

TEST_CASE("the audience hears a flight from no direction, and no thruster while paused") {
    FlightReplay replay;
    replay.next();
    CHECK(thrustersIn(replay.last).at(0).pan == 0);
    CHECK(replay.next({rivalEvent(event::bounced, bumpCode(0, 3))}) == Heard{"bounce"});
    CHECK(replay.last.plays[0].pan == 0);
    CHECK(replay.next({rivalEvent(event::checkpoint)}) == Heard{"door-open"});
    CHECK(replay.next({rivalEvent(event::coinTaken)}) == Heard{"keycard"});
    CHECK(replay.next({rivalEvent(event::stunned), rivalEvent(event::fell)}) == Heard{"ship-wreck"});
    CHECK(replay.next({rivalEvent(event::finished)}) == Heard{"escape"});

    replay.frame.playback->paused = true;
    replay.next({}, 2);
    CHECK(thrustersIn(replay.last).empty());
}

} // namespace
} // namespace mazerace::client
