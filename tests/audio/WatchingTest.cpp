#include "client/audio/Director.hpp"
#include "tests/support/Catch.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

using Heard = std::vector<Effect>;

/// A replay of two racers on the third theme, which has been playing for a frame.
struct Audience {
    Audience() {
        frame.showing = Showing{.spectacle = std::make_shared<SpectatorView>(SpectatorView{.stage = {.theme = 2}}),
                                .phase = Scene::Phase::Racing,
                                .secondsLeft = 50,
                                .racers = {{.seat = 0}, {.seat = 1}}};
        frame.playback.emplace();
        hear();
    }

    Heard hear(std::initializer_list<Cue::Kind> events = {}, Seat seat = 1) {
        frame.showing->cues.clear();
        for (const Cue::Kind kind : events) {
            frame.showing->cues.push_back({{kind}, seat});
        }
        const Directions directions = director.update(&frame, 1 / 60.0F);
        tune = directions.tune;
        Heard effects(directions.plays.size());
        std::ranges::transform(directions.plays, effects.begin(), &Play::effect);
        return effects;
    }

    Director director;
    Frame frame;
    std::size_t tune = titleTune;
};

TEST_CASE("the audience hears the theme's tune and every racer's events") {
    Audience audience;
    CHECK(audience.tune == 2);
    CHECK(audience.hear({Cue::Kind::Coin, Cue::Kind::Stun, Cue::Kind::Teleport}) ==
          Heard{Effect::Coin, Effect::Stun, Effect::RivalTeleport});
    CHECK(audience.hear({Cue::Kind::Finish}, 0) == Heard{Effect::Finish});
    CHECK(audience.hear({Cue::Kind::Finish}, 1) == Heard{Effect::RivalFinish});
    audience.frame.showing->secondsLeft = 9.9F;
    CHECK(audience.hear() == Heard{Effect::Hurry});
}

TEST_CASE("a crowd's coins are a few sounds a second") {
    Audience audience;
    std::size_t sounds = 0;
    for (int frame = 0; frame < 60; ++frame) {
        sounds += audience.hear({Cue::Kind::Coin, Cue::Kind::Coin}).size();
    }
    CHECK(sounds >= 3);
    CHECK(sounds <= 8);
}

TEST_CASE("a replay is quiet when it is hurried, paused or has just jumped") {
    Audience audience;
    Showing& showing = *audience.frame.showing;
    showing.secondsLeft = 4.5F;
    SECTION("hurried") {
        audience.frame.playback->speed = 8;
        CHECK(audience.hear({Cue::Kind::Coin, Cue::Kind::Teleport, Cue::Kind::Finish}) == Heard{Effect::RivalFinish});
    }
    SECTION("paused") {
        audience.frame.playback->paused = true;
        CHECK(audience.hear({Cue::Kind::Coin, Cue::Kind::Finish}).empty());
    }
    SECTION("jumped") {
        ++showing.cut;
        CHECK(audience.hear().empty());
    }
    audience.frame.playback.emplace();
    CHECK(audience.hear().empty());
    showing.secondsLeft = 3.9F;
    CHECK(audience.hear() == Heard{Effect::Hurry});
}

TEST_CASE("the audience hears a fight unless it is hurried or has just jumped") {
    Audience audience;
    Showing& showing = *audience.frame.showing;
    showing.racers[1].fighter = Fighter{.health = 100};
    showing.mazes.push_back({.fray = {.enemies = {{.id = 1, .pose = Pose::Hunting}}}});
    audience.hear();

    showing.mazes[0].fray.enemies[0].pose = Pose::Warning;
    showing.mazes[0].fray.shots = {{.id = 2, .seat = 1, .weapon = Weapon::Lance}};
    showing.racers[1].fighter->health = 90;
    SECTION("as it happens") {
        CHECK(audience.hear() == Heard{Effect::CrawlerWarning, Effect::Lance, Effect::Hurt});
    }
    SECTION("hurried") {
        audience.frame.playback->speed = 8;
        CHECK(audience.hear().empty());
    }
    SECTION("jumped") {
        ++showing.cut;
        CHECK(audience.hear().empty());
    }
    audience.frame.playback.emplace();
    CHECK(audience.hear().empty());
    CHECK(audience.hear({Cue::Kind::Coin, Cue::Kind::Stun, Cue::Kind::Finish}) ==
          Heard{Effect::Crystal, Effect::Fall, Effect::Bank});
}

TEST_CASE("the audience hears the guardian wake and fall") {
    Audience audience;
    const auto hearWith = [&](Guardian guardian) {
        audience.frame.showing->spectacle =
            std::make_shared<SpectatorView>(SpectatorView{.stage = {.theme = 7, .shared = Values::of(guardian)}});
        return audience.hear();
    };
    CHECK(hearWith({.wakesAfter = 1, .healthPerMille = 1000}).empty());
    CHECK(hearWith({.healthPerMille = 1000}) == Heard{Effect::GuardianWoke});
    CHECK(audience.tune == guardianTune);
    CHECK(hearWith({}) == Heard{Effect::GuardianFell});
    CHECK(audience.tune == 7);
}

TEST_CASE("a player who is through hears the fight of those still out") {
    Audience audience;
    audience.frame.scene = Scene{.phase = Scene::Phase::Racing, .secondsLeft = 50, .finished = true};
    audience.frame.showing->mazes.emplace_back();
    audience.hear();
    audience.frame.showing->mazes[0].fray.shots = {{.id = 2}};
    CHECK(audience.hear() == Heard{Effect::Pistol});
}

} // namespace
} // namespace mazerace::client
