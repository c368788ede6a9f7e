#include "tests/audio/Arena.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

/// A player with three lives at (200, 200), and no ghost near.
struct Parlour : Arena {
    Parlour() {
        scene().traits = &traitsOf("haunt");
        scene().theme = 9;
        scene().fighter.reset();
        scene().haunt = SceneHaunt{.state = SceneHaunt::State::Playing, .lives = 3, .dotsLeft = 100, .eyeRadius = 96};
        next();
    }

    SceneHaunt& haunt() { return *scene().haunt; }
    SceneGhost& addGhost(GhostRole role, float x) {
        return scene().fray.ghosts.emplace_back(
            SceneGhost{.id = static_cast<int>(role), .look = {role, GhostState::Chase}, .centre = {x, 200}});
    }

    Play only() {
        next();
        REQUIRE(last.plays.size() == 1);
        return last.plays.front();
    }
};

} // namespace

TEST_CASE("the manor has its tune, and no dot repeats the note of the one before") {
    Parlour parlour;
    CHECK(tuneNames.at(parlour.last.tune) == "manor");
    float before = 0;
    for (int dot = 1; dot <= 20; ++dot) {
        parlour.scene().coins = dot;
        parlour.frame.cues = {{.kind = Cue::Kind::Coin, .self = true}, {.kind = Cue::Kind::Coin}};
        const Play play = parlour.only();
        CHECK(play.effect == Effect::Dot);
        CHECK(std::exchange(before, play.pitch) != play.pitch);
    }
}

TEST_CASE("a fright shivers, warns four times and ends once, though its clock is corrected") {
    Parlour parlour;
    float& left = parlour.scene().fray.frightSecondsLeft;
    left = 4;
    CHECK(parlour.next() == Sounded{Effect::Orb});
    Sounded heard;
    for (int frame = 0; frame < 600; ++frame) {
        left = std::max(0.0F, left + (frame % 3 == 0 && left > 0 ? 1.0F : -2.0F) * fightFrameSeconds);
        std::ranges::copy(parlour.next(), std::back_inserter(heard));
    }
    using enum Effect;
    CHECK(heard ==
          Sounded{Fright, Fright, Fright, FrightWarning, FrightWarning, FrightWarning, FrightWarning, FrightOver});
}

TEST_CASE("each ghost on one orb is eaten on a higher note") {
    Parlour parlour;
    float before = 0;
    for (const int points : {200, 400, 800, 1600}) {
        const Play play = parlour.tell({{.kind = Happened::GhostEaten, .self = true, .amount = points}}).at(0);
        CHECK(play.effect == Effect::GhostEaten);
        CHECK(std::exchange(before, play.pitch) < play.pitch);
    }
}

TEST_CASE("a ghost calls from its side while it is a danger and its eyes show") {
    Parlour parlour;
    SceneGhost& ghost = parlour.addGhost(GhostRole::Flanker, 100);
    CHECK(parlour.wait(5).empty());

    ghost.centre.x = 110;
    const std::vector<Play> far = parlour.wait(10);
    ghost.centre.x = 220;
    const std::vector<Play> near = parlour.wait(10);
    CHECK(effectsIn(far) == Sounded(4, Effect::Flanker));
    CHECK(near.size() > far.size());
    CHECK(near.at(0).gain > far.at(0).gain);
    CHECK(far.at(0).pan < -0.5F);
    CHECK(near.at(0).pan > 0.5F);

    parlour.paused = true;
    CHECK(parlour.wait(5).empty());
    parlour.paused = false;
    ghost.look.state = GhostState::InDen;
    CHECK(parlour.wait(5).empty());
}

TEST_CASE("a catch, a return, a clear maze and the end of the lives each sound once") {
    Parlour parlour;
    parlour.haunt().state = SceneHaunt::State::Caught;
    parlour.frame.cues = {{.kind = Cue::Kind::Stun, .self = true}};
    CHECK(parlour.next() == Sounded{Effect::Caught});
    parlour.haunt().state = SceneHaunt::State::Ready;
    CHECK(parlour.next() == Sounded{Effect::Revival});
    parlour.haunt().dotsLeft = 0;
    CHECK(parlour.next() == Sounded{Effect::MazeCleared});
    parlour.haunt().state = SceneHaunt::State::GameOver;
    CHECK(parlour.next() == Sounded{Effect::GameOver});
    parlour.scene().phase = Scene::Phase::FloorOver;
    CHECK(parlour.wait(3).empty());
}

} // namespace mazerace::client
