#include "common/modes/haunt/Components.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

namespace mazerace::client {
namespace {

/// A player with three lives at (200, 200), and no ghost near.
struct Parlour : Player {
    Parlour() : Player("haunt", 9) {
        view().stage.shared.set(HauntState{.dotsLeft = 100});
        view().tuning.glintRadius = 96 * pixelUnits;
        setLives(3);
    }

    HauntState& haunt() { return view().stage.shared.edit<HauntState>(); }

    void setLives(int lives) {
        view().scores[0].score.lives = lives;
        scene().standings = {{.self = true, .lives = lives}};
    }

    void placeGhost(GhostRole role, float x, GhostState state = GhostState::Chase) {
        scene().things = {thingAt(70, kind::ghost, {x, 200}, GhostLook{role, state}.detail())};
    }

    /// All that is heard from a catch until its stun and its shield are over.
    Heard beCaught(int livesLeft) {
        setLives(livesLeft);
        view().walker.stunnedAt = view().tick;
        scene().self.stunned = true;
        Heard heard = next({ownEvent(event::stunned)});
        for (Tick since = 1; since < view().tuning.stunTicks + view().tuning.graceTicks + ticksPerSecond; ++since) {
            ++view().tick;
            scene().self.stunned = since <= view().tuning.stunTicks;
            std::ranges::copy(next(), std::back_inserter(heard));
        }
        return heard;
    }
};

} // namespace

TEST_CASE("the manor has its tune, and no dot repeats the note of the one before") {
    Parlour parlour;
    CHECK(parlour.last.tune == "manor");
    float before = 0;
    for (int dot = 1; dot <= 20; ++dot) {
        parlour.scene().coins = dot;
        const Sound play = parlour.only({ownEvent(event::coinTaken), rivalEvent(event::coinTaken)});
        CHECK(play.file == "dot");
        CHECK(std::exchange(before, play.pitch) != play.pitch);
    }
}

TEST_CASE("a fright shivers, warns four times and ends once, though its clock is corrected") {
    Parlour parlour;
    parlour.haunt().frightEndsAt = 4 * ticksPerSecond;
    CHECK(parlour.next({rivalEvent(event::orbEaten)}) == Heard{"orb"});
    Heard heard;
    for (int frame = 0; frame < 600; ++frame) {
        parlour.scene().tick += frame % 3 == 0 ? -1 : 2;
        std::ranges::copy(parlour.next(), std::back_inserter(heard));
    }
    CHECK(heard == Heard{"fright", "fright", "fright", "fright-warning", "fright-warning", "fright-warning",
                         "fright-warning", "fright-over"});
}

TEST_CASE("each ghost on one orb is eaten on a higher note") {
    Parlour parlour;
    float before = 0;
    for (const int points : {200, 400, 800, 1600}) {
        const Sound play = parlour.only({ownEvent(event::ghostEaten, points)});
        CHECK(play.file == "ghost-eaten");
        CHECK(std::exchange(before, play.pitch) < play.pitch);
    }
}

TEST_CASE("a ghost calls from its side while it is a danger and its eyes show") {
    Parlour parlour;
    parlour.placeGhost(GhostRole::Flanker, 100);
    CHECK(parlour.wait(5).empty());

    parlour.placeGhost(GhostRole::Flanker, 110);
    const std::vector<Sound> far = parlour.wait(10);
    parlour.placeGhost(GhostRole::Flanker, 220);
    const std::vector<Sound> near = parlour.wait(10);
    CHECK(filesOf(far) == Heard(4, "flanker"));
    CHECK(near.size() > far.size());
    CHECK(near.at(0).gain > far.at(0).gain);
    CHECK(far.at(0).pan < -0.5F);
    CHECK(near.at(0).pan > 0.5F);

    parlour.paused = true;
    CHECK(parlour.wait(5).empty());
    parlour.paused = false;
    parlour.placeGhost(GhostRole::Flanker, 220, GhostState::InDen);
    CHECK(parlour.wait(5).empty());
}

TEST_CASE("a catch, a return, a clear maze and the end of the lives each sound once") {
    Parlour parlour;
    CHECK(parlour.beCaught(2) == Heard{"caught", "revival"});
    parlour.haunt().dotsLeft = 0;
    CHECK(parlour.next({SceneEvent{{event::mazeCleared}}}) == Heard{"maze-cleared"});
    CHECK(parlour.beCaught(0) == Heard{"caught", "game-over"});
    parlour.scene().phase = Scene::Phase::FloorOver;
    parlour.frame.floorResults.emplace();
    CHECK(parlour.wait(3).empty());
}

} // namespace mazerace::client
