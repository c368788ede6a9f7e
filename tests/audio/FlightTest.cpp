#include "client/audio/Voicing.hpp"
#include "tests/audio/Arena.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

std::vector<Play> thrustersIn(const Directions& directions) {
    std::vector<Play> heard;
    std::ranges::copy_if(directions.thrusters, std::back_inserter(heard),
                         [](const Play& loop) { return loop.gain > 0; });
    std::ranges::sort(heard, std::greater(), &Play::gain);
    return heard;
}

SceneRacer shipAt(int livery, float x) {
    return {.livery = livery, .feet = {x, 200}, .ship = SceneShip{.thrusting = true}};
}

SceneEnemy awakeScarab() {
    return {.id = 1, .kind = kind::scarab, .feet = {260, 200}, .pose = Pose::Hunting, .phase = 1};
}

/// A whole ship at rest in the pyramid.
struct Cockpit : Arena {
    Cockpit() {
        scene().traits = &traitsOf("spelunk");
        scene().theme = 8;
        scene().quota = 4;
        scene().self.ship.emplace();
        next();
    }

    std::vector<Play> thrusters() const { return thrustersIn(last); }
    float thrust() const { return thrusters().empty() ? 0 : thrusters().front().gain; }

    std::string_view tuneAfter(int seconds) {
        next();
        wait(seconds);
        return tuneNames.at(last.tune);
    }
};

/// A replay of one ship, which has been playing for a frame.
struct FlightReplay {
    FlightReplay() {
        frame.showing = Showing{.traits = &traitsOf("spelunk"),
                                .spectacle = spectacle,
                                .phase = Scene::Phase::Racing,
                                .secondsLeft = 50,
                                .mazes = {{}},
                                .racers = {{.racer = shipAt(0, 200), .maze = 0, .inMaze = true, .fighter = Fighter{}}}};
        frame.playback.emplace();
        next();
    }

    ShownRacer& pilot() { return frame.showing->racers[0]; }

    Sounded next(float seconds = fightFrameSeconds) {
        last = director.update(&frame, seconds);
        frame.showing->cues.clear();
        return effectsIn(last.plays);
    }

    std::shared_ptr<SpectatorView> spectacle = std::make_shared<SpectatorView>(
        SpectatorView{.stage = {.theme = 8, .quota = 4}, .runners = {{.components = Values::of(Ship{})}}});
    Director director;
    Frame frame;
    Directions last;
};

TEST_CASE("the thruster swells and dies without a jump, however the key is tapped") {
    Cockpit cockpit;
    for (const int frames : {1, 3, 60}) {
        for (const bool thrusting : {true, false}) {
            cockpit.scene().self.ship->thrusting = thrusting;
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
            cockpit.scene().self.feet.y += speed * fightFrameSeconds;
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
    cockpit.scene().self.ship->thrusting = true;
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
        CHECK(thrustersIn(cockpit.director.update(nullptr, 2)).empty());
        return;
    }
    cockpit.wait(2);
    CHECK(cockpit.thrusters().empty());
}

TEST_CASE("rivals' thrusters are fainter, come from their sides, and cannot crowd out the own") {
    Cockpit cockpit;
    cockpit.scene().rivals = {shipAt(1, 160), shipAt(2, 280), shipAt(3, 400)};
    cockpit.wait(1);
    const std::vector<Play> heard = cockpit.thrusters();
    REQUIRE(heard.size() == 2);
    CHECK(heard[0].gain < 0.5F);
    CHECK(heard[0].pan < 0);
    CHECK(heard[1].pan > 0);

    for (int livery = 4; livery < 20; ++livery) {
        cockpit.scene().rivals.push_back(shipAt(livery, 210));
    }
    cockpit.wait(2);
    cockpit.scene().self.ship->thrusting = true;
    for (int frame = 0; frame < 15; ++frame) {
        cockpit.next();
    }
    CHECK(cockpit.thrust() > 0.9F);
}

TEST_CASE("a bounce knocks once, from the wall's side and as hard as it was") {
    const auto knock = [](float toWall, float force) {
        Cockpit cockpit;
        cockpit.scene().self.ship = SceneShip{.bumps = 1, .toWall = toWall, .bumpForce = force};
        REQUIRE(cockpit.next() == Sounded{Effect::Bounce});
        const Play play = cockpit.last.plays[0];
        CHECK(cockpit.next().empty());
        return play;
    };
    CHECK(knock(0, 1).pan > 0.5F);
    CHECK(knock(3.14F, 1).pan < -0.5F);
    CHECK(knock(0, 0.25F).gain < knock(0, 1).gain / 2);
    const Incident rivals{.kind = Happened::Bounced, .where = {230, 200}, .force = 0.25F};
    CHECK(Cockpit().tell({rivals}).at(0).gain < knock(0, 0.25F).gain);
}

TEST_CASE("each keycard is higher than the last, and the artifact has a sound of its own") {
    Cockpit cockpit;
    float pitch = 0;
    for (const int held : {1, 2, 3}) {
        cockpit.scene().coins = held;
        cockpit.frame.cues = {{Cue::Kind::Coin, true}};
        ++cockpit.fighter().state.health;
        REQUIRE(cockpit.next() == Sounded{Effect::Keycard});
        CHECK(std::exchange(pitch, cockpit.last.plays[0].pitch) < cockpit.last.plays[0].pitch);
    }
    cockpit.scene().coins = 4;
    cockpit.frame.cues = {{Cue::Kind::Coin, true}, {Cue::Kind::QuotaMet, true}};
    CHECK(cockpit.next() == Sounded{Effect::Artifact});
    CHECK(cockpit.last.musicLevel < 1);
}

TEST_CASE("a ship is hit, sounds its alarm, blows up, restarts and escapes in its own voice") {
    Cockpit cockpit;
    cockpit.fighter().state.health = 20;
    CHECK(cockpit.next() == Sounded{Effect::ShipHurt, Effect::ShipAlarm});
    cockpit.fighter().state.health = 0;
    cockpit.frame.cues = {{Cue::Kind::Stun, true}};
    CHECK(cockpit.next() == Sounded{Effect::ShipWreck, Effect::ShipHurt});
    cockpit.fighter().state.health = 100;
    CHECK(cockpit.next() == Sounded{Effect::ShipRestart});
    cockpit.frame.cues = {{Cue::Kind::Finish, true}};
    CHECK(cockpit.next() == Sounded{Effect::Escape});
}

TEST_CASE("a rival's ship blows up once, from its place") {
    Cockpit cockpit;
    cockpit.scene().rivals = {shipAt(1, 150)};
    cockpit.next();
    cockpit.scene().rivals[0].stunned = true;
    REQUIRE(cockpit.next() == Sounded{Effect::ShipWreck});
    CHECK(cockpit.last.plays[0].pan < 0);
    CHECK(cockpit.next().empty());
}

TEST_CASE("machines out of sight hum and throb") {
    Cockpit cockpit;
    cockpit.fighter().noises.add(0, Noises::Level::Near);
    cockpit.fighter().noises.add(4, Noises::Level::Huge);
    const std::vector<Play> plays = cockpit.wait(6);
    REQUIRE(plays.size() > 4);
    for (const Play& play : plays) {
        CHECK(fileOf(play.effect).name.starts_with(play.pan > 0 ? "hum" : "throb"));
    }
}

TEST_CASE("a hit on armour pings, and a machine does not roar like the Beast") {
    const auto heard = [](Incident incident) {
        incident.subject = kind::scarab;
        return voiceOf(incident, nullptr).value().effect;
    };
    CHECK(heard({.kind = Happened::EnemyHurt, .glanced = true}) == Effect::Armour);
    CHECK(heard({.kind = Happened::EnemyWarned, .attack = Attack::Roar}) == Effect::Klaxon);
    CHECK(heard({.kind = Happened::EnemyStruck, .attack = Attack::Roar}) == Effect::ScarabWake);
}

TEST_CASE("a boss's tune starts as it wakes, outlasts the sight of it, and ends with it") {
    Cockpit cockpit;
    std::vector<SceneEnemy>& enemies = cockpit.scene().fray.enemies;
    enemies = {{.id = 1, .kind = kind::scarab}};
    CHECK(cockpit.tuneAfter(0) == "pyramid");
    enemies = {awakeScarab()};
    CHECK(cockpit.tuneAfter(0) == "sentinel");
    enemies.clear();
    CHECK(cockpit.tuneAfter(4) == "sentinel");
    CHECK(cockpit.tuneAfter(4) == "pyramid");
    enemies = {awakeScarab()};
    CHECK(cockpit.tuneAfter(0) == "sentinel");
    enemies[0].pose = Pose::Dying;
    CHECK(cockpit.tuneAfter(0) == "pyramid");
}

TEST_CASE("the audience hears a boss's tune only while a racer is near it") {
    FlightReplay replay;
    replay.frame.showing->mazes[0].fray.enemies = {awakeScarab()};
    replay.next();
    CHECK(replay.last.tune == bossTune);
    replay.pilot().racer.feet.x = 900;
    replay.next(10);
    CHECK(replay.last.tune == 8);
}

TEST_CASE("the audience hears a flight from no direction, and no thruster while paused") {
    FlightReplay replay;
    replay.next();
    CHECK(thrustersIn(replay.last).at(0).pan == 0);
    replay.pilot().racer.ship = SceneShip{.thrusting = true, .bumps = 1, .bumpForce = 1};
    CHECK(replay.next() == Sounded{Effect::Bounce});
    replay.spectacle->runners[0].components.edit<Ship>().doorsPassed = 1;
    CHECK(replay.next() == Sounded{Effect::DoorOpen});
    replay.pilot().standing.coins = 1;
    replay.frame.showing->cues = {{{Cue::Kind::Coin}}, {{Cue::Kind::Stun}}, {{Cue::Kind::Finish}}};
    CHECK(replay.next() == Sounded{Effect::Keycard, Effect::ShipWreck, Effect::Escape});

    replay.frame.playback->paused = true;
    replay.next(2);
    CHECK(thrustersIn(replay.last).empty());
}

} // namespace
} // namespace mazerace::client
