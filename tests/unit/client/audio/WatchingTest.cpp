#include "client/core/watch/ReplayPlayer.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

#include <fstream>

namespace mazerace::client {
namespace {

TEST_CASE("the audience hears the theme's tune and every racer's events") {
    Audience audience;
    CHECK(audience.last.tune == "crystal");
    CHECK(audience.next({rivalEvent(event::coinTaken), rivalEvent(event::stunned), rivalEvent(event::teleported)}) ==
          Heard{"rival-teleport", "stun", "coin"});
    CHECK(audience.next({SceneEvent{{event::finished, 0}}}) == Heard{"finish"});
    CHECK(audience.next({rivalEvent(event::finished)}) == Heard{"rival-finish"});
    audience.spectatorScene().secondsLeft = 9.9F;
    CHECK(audience.next() == Heard{"hurry"});
}

TEST_CASE("a crowd's coins are a few sounds a second") {
    Audience audience;
    std::size_t sounds = 0;
    for (int frame = 0; frame < 60; ++frame) {
        sounds += audience.next({rivalEvent(event::coinTaken), rivalEvent(event::coinTaken)}).size();
    }
    CHECK(sounds >= 3);
    CHECK(sounds <= 8);
}

TEST_CASE("a replay is quiet when it is hurried, paused or has just jumped") {
    Audience audience;
    const std::vector events{rivalEvent(event::coinTaken), rivalEvent(event::teleported), rivalEvent(event::finished)};
    audience.spectatorScene().secondsLeft = 4.5F;
    SECTION("hurried") {
        audience.frame.playback->speed = 8;
        CHECK(audience.next(events) == Heard{"rival-finish"});
    }
    SECTION("paused") {
        audience.frame.playback->paused = true;
        CHECK(audience.next(events).empty());
    }
    SECTION("jumped") {
        ++audience.spectatorScene().cut;
        CHECK(audience.next(events).empty());
    }
    audience.frame.playback.emplace();
    CHECK(audience.next().empty());
    audience.spectatorScene().secondsLeft = 3.9F;
    CHECK(audience.next() == Heard{"hurry"});
}

TEST_CASE("the audience hears a fight unless it is hurried or has just jumped") {
    Audience audience("expedition");
    audience.spectatorScene().mazes[0].things = {pelletFrom({}, {.seat = 1, .weapon = Weapon::Lance})};
    const std::vector fight{rivalEvent(event::hurt), rivalEvent(event::fired),
                            attackEvent(event::enemyWarned, Attack::Bite)};
    SECTION("as it happens") {
        CHECK(audience.next(fight) == Heard{"crawler-warning", "hurt", "lance"});
    }
    SECTION("hurried") {
        audience.frame.playback->speed = 8;
        CHECK(audience.next(fight).empty());
    }
    SECTION("jumped") {
        ++audience.spectatorScene().cut;
        CHECK(audience.next(fight).empty());
    }
    audience.frame.playback.emplace();
    CHECK(audience.next().empty());
    CHECK(audience.next({rivalEvent(event::coinTaken), rivalEvent(event::stunned), rivalEvent(event::finished)}) ==
          Heard{"bank", "fall", "crystal"});
}

TEST_CASE("the audience hears the guardian wake and fall") {
    Audience audience("expedition", 7);
    ComponentValues& shared = audience.spectatorScene().view.stage.shared;
    shared.set(Guardian{.wakesAfter = 1, .healthPerMille = 1000});
    CHECK(audience.next().empty());
    shared.set(Guardian{.healthPerMille = 1000});
    CHECK(audience.next({SceneEvent{{event::guardianWoke}}}) == Heard{"guardian-woke"});
    CHECK(audience.last.tune == "beast");
    shared.set(Guardian{});
    CHECK(audience.next({SceneEvent{{event::guardianFell}}}) == Heard{"guardian-fell"});
    CHECK(audience.last.tune == "deep");
}

TEST_CASE("a player who is through hears the fight of those still out, and nothing twice") {
    Audience audience("expedition");
    audience.frame.scene = Player().scene();
    audience.frame.scene->finished = true;
    audience.next();
    audience.spectatorScene().mazes[0].things = {pelletFrom({}, {.seat = 1})};
    CHECK(audience.next({rivalEvent(event::fired)}) == Heard{"pistol"});
    audience.frame.events = {rivalEvent(event::finished), {{event::guardianFell}}};
    CHECK(audience.next(audience.frame.events) == Heard{"rival-finish", "guardian-fell"});
}

TEST_CASE("the shots and hits of a recorded expedition are heard") {
    std::ifstream stream(MAZERACE_REPLAY, std::ios::binary);
    ReplayPlayer player(std::make_shared<const replay::Replay>(
        replay::Replay::read(Bytes(std::istreambuf_iterator<char>(stream), {})).value()));
    SoundSelector selector;
    std::map<EventKind, int> events;
    std::map<std::string_view, int> heard;
    while (!player.playback().paused) {
        player.advance(std::chrono::milliseconds(20));
        const ClientFrame frame = player.takeFrame();
        for (const SceneEvent& shown : frame.spectatorScene->events) {
            ++events[shown.event.kind];
        }
        for (const Sound& sound : selector.update(&frame, 0.02F).plays) {
            ++heard[sound.file];
        }
    }
    const int shots = heard["pistol"] + heard["scattergun"] + heard["lance"];
    CAPTURE(heard, events);
    CHECK(shots > events[event::fired] / 2);
    CHECK(shots <= events[event::fired]);
    CHECK(heard["pellet-enemy"] > 0);
    CHECK(heard["crawler-hurt"] > 0);
    CHECK(heard["crawler-death"] > 0);
}

} // namespace
} // namespace mazerace::client
