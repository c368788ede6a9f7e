#include "client/core/watch/ReplayPlayer.hpp"

#include "client/core/watch/RacerViewpoint.hpp"
#include "common/replay/GhostRace.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/SampleMatch.hpp"

#include <cmath>
#include <fstream>

namespace mazerace::client {
namespace {

using test::SampleMatch;

std::shared_ptr<const replay::Replay> sampleReplay() {
    return std::make_shared<const replay::Replay>(replay::Replay::read(SampleMatch::get().file).value());
}

/// All of a showing that is drawn.
std::string digestOf(const SpectatorScene& spectatorScene) {
    Hasher hasher("showing");
    const auto add = [&](float value) { hasher.add(std::llround(value * 1000)); };
    add(spectatorScene.secondsLeft);
    for (const ShownRacer& racer : spectatorScene.racers) {
        hasher.add(racer.seat).add(racer.maze.value_or(-1)).add(racer.tilesLeft.value_or(-1)).add(racer.standing.place);
        hasher.add(racer.standing.coins).add(static_cast<int>(racer.trailSteps)).add(racer.racer.name);
        add(racer.racer.feet.x);
        add(racer.racer.feet.y);
    }
    for (const SpectatorScene::Maze& maze : spectatorScene.mazes) {
        for (const SceneThing& shown : maze.things) {
            hasher.add(static_cast<std::int64_t>(shown.takenBy));
            add(shown.centre.x);
            hasher.add(shown.thing.detail);
        }
    }
    return hasher.shortHex();
}

ShownRacer racerWith(Seat seat, int tilesLeft) {
    return {.seat = seat, .maze = 0, .inMaze = true, .tilesLeft = tilesLeft};
}

} // namespace

TEST_CASE("Seeking to any tick, either way, gives the same as playing to it, and that is what happened") {
    CAPTURE(test::seed());
    const auto recorded = sampleReplay();
    ReplayPlayer player(recorded);
    std::vector<std::pair<Tick, std::string>> played;
    for (Tick tick = 0; tick <= recorded->lastTick(); ++tick, player.step(1)) {
        const SpectatorScene spectatorScene = player.takeFrame().spectatorScene.value();
        REQUIRE(tick - spectatorScene.spectatorView->tick < protocol::frameTicks);
        REQUIRE(*spectatorScene.spectatorView == SampleMatch::get().truth.at(spectatorScene.spectatorView->tick));
        played.emplace_back(tick, digestOf(spectatorScene));
    }
    // In order of floor, since a new one is dear, but at random within it.
    Random(test::seed(), "seeks").shuffle(played);
    std::ranges::stable_sort(played, std::greater<>(),
                             [&](const auto& moment) { return recorded->floorAt(moment.first); });
    for (const auto& [tick, digest] : played) {
        player.seek(tick);
        const SpectatorScene spectatorScene = player.takeFrame().spectatorScene.value();
        CAPTURE(tick);
        REQUIRE(digestOf(spectatorScene) == digest);
        REQUIRE(spectatorScene.events.empty());
    }
}

TEST_CASE("A replay plays at its speed, shows each event once, and stops at the end with the results") {
    CAPTURE(test::seed());
    ReplayPlayer player(sampleReplay());
    player.setSpeed(0.25);
    player.advance(2s);
    CHECK(player.playback().tick == 30);
    player.setPaused(true);
    player.advance(2s);
    CHECK(player.playback().tick == 30);

    player.setPaused(false);
    player.setSpeed(100);
    CHECK(player.playback().speed == 8);
    int finishes = 0;
    ClientFrame frame;
    for (; !player.playback().paused; player.advance(17ms)) {
        frame = player.takeFrame();
        finishes += static_cast<int>(std::ranges::count(frame.spectatorScene->events, event::finished,
                                                        [](const SceneEvent& shown) { return shown.event.kind; }));
        REQUIRE_FALSE(frame.matchResults);
    }
    const ResultsView results = player.takeFrame().matchResults.value();
    int floorsFinished = 0;
    for (const ResultRow& row : results.rows) {
        floorsFinished += row.floorsFinished;
    }
    CHECK(finishes == floorsFinished);
    CHECK(std::ranges::count(player.playback().outline->marks, event::finished, &Playback::Mark::event) == finishes);

    player.setPaused(false);
    CHECK(player.playback().tick == 0);
}

TEST_CASE("The distance left is never more than a finisher who keeps to one maze still walks") {
    CAPTURE(test::seed());
    const auto recorded = sampleReplay();
    ReplayPlayer player(recorded);
    int checked = 0;
    for (Tick tick = 0; tick < recorded->lastTick(); tick += 20) {
        player.seek(tick);
        const SpectatorScene spectatorScene = player.takeFrame().spectatorScene.value();
        const SpectatorView& end = SampleMatch::get().truth.at(recorded->floors()[recorded->floorAt(tick)].lastTick);
        for (const ShownRacer& racer : spectatorScene.racers) {
            const Score& score = end.runners.at(static_cast<std::size_t>(racer.seat)).score;

            if (!score.finishedAt || score.teleports > 0) {
                continue;
            }
            const std::span<const RouteStep> ahead = std::span(*racer.trail).subspan(racer.trailSteps - 1);
            int walked = 0;
            for (std::size_t step = 1; step < ahead.size(); ++step) {
                const Tile move = ahead[step].tile - ahead[step - 1].tile;
                walked += std::abs(move.x) + std::abs(move.y);
            }
            // A coin can be taken from the tile beside it, which saves a step there and a step back.
            REQUIRE(racer.tilesLeft.value() <= walked + 2 * end.stage.quota);
            REQUIRE((racer.tilesLeft > 0 || walked <= 1));
            ++checked;
        }
    }
    CHECK(checked > 50);
}

TEST_CASE("After a seek, a followed racer remembers the corridors behind them and no others") {
    CAPTURE(test::seed());
    ReplayPlayer player(sampleReplay());
    RacerViewpoint viewpoint;
    const auto recalledAt = [&](Tick tick) {
        player.seek(tick);
        const Scene scene = viewpoint.sceneOf(player.takeFrame().spectatorScene.value(), 1).value();
        return std::ranges::count_if(scene.maze->tiles(), [&](Tile tile) { return scene.maze->recalled(tile); });
    };
    const auto later = recalledAt(420);
    CHECK(later > 10);
    CHECK(later < 15 * 15);
    CHECK(recalledAt(100) == 0);
    player.seek(500);
    CHECK_FALSE(viewpoint.sceneOf(player.takeFrame().spectatorScene.value(), 2));
}

TEST_CASE("The director cuts to a finish, a teleport or an overtaking, and does not flit") {
    AutoDirector director;
    std::vector<ShownRacer> racers{racerWith(0, 80), racerWith(1, 95), racerWith(2, 120)};
    Tick tick = 0;
    const auto after = [&](Tick ticks) {
        std::optional<DirectorChoice> directorChoice;
        for (const Tick end = tick + ticks; tick < end; ++tick) {
            directorChoice = director.choose(racers, tick);
        }
        return directorChoice.value();
    };
    CHECK(after(130) == DirectorChoice{0});

    racers[1].tilesLeft = 83;
    CHECK(after(1) == DirectorChoice{1, DirectorChoice::Reason::Overtaking, 0});
    racers[2].teleportCharge = 0.1F;
    CHECK(after(30).seat == 1);
    CHECK(after(40) == DirectorChoice{2, DirectorChoice::Reason::Teleporting});
    racers[2].teleportCharge = 0;
    CHECK(after(120).seat == 2);

    racers[0].tilesLeft = 10;
    CHECK(after(1) == DirectorChoice{0, DirectorChoice::Reason::Finishing});
    racers[0].standing.finishSeconds = 9.0F;
    CHECK(after(30).seat == 0);
    CHECK(after(40).seat == 1);
}

TEST_CASE("Ghosts repeat their runs to the tick, however long the floors before took, from the first rules too") {
    const bool released = GENERATE(false, true);
    CAPTURE(test::seed(), released);
    std::ifstream kept(MAZERACE_SAMPLES "/replay-1.mzr", std::ios::binary);
    server::Match fresh = test::botMatch({.seed = test::seed(), .floors = 3, .mazeCells = 7, .items = false},
                                         {bots::Skill::Expert, bots::Skill::Easy});
    const replay::Replay original =
        replay::Replay::read(released ? Bytes(std::istreambuf_iterator<char>(kept), {}) : test::record(fresh)).value();
    const replay::GhostRace race = replay::ghostRaceOf(original).value();
    REQUIRE(race.ghosts.size() == original.roster().racers.size());

    // Without the slower racers each floor ends sooner, so the spikes' floor starts at another tick.
    const Seat winner = original.results().value().rows.at(0).standing.seat;
    const replay::Ghost ghost = replay::ghostRaceOf(original, winner).value().ghosts.at(0);
    server::Match match = test::botMatch(race.options, {});
    match.addGhost(ghost.who, std::make_shared<const replay::Ghost>(ghost));
    const replay::Replay again = replay::Replay::read(test::record(match)).value();
    CHECK(again.roster().racers.at(0).ghost);
    CHECK(again.floors().back().firstTick != original.floors().back().firstTick);
    for (std::size_t floor = 0; floor < original.floors().size(); ++floor) {
        const auto runOf = [&](const replay::Replay& replay, Seat seat) {
            const SpectatorView end = replay.timeline(floor).newest();
            const RacerState& runner = end.runners.at(static_cast<std::size_t>(seat));
            return std::tuple(runner.score.finishedAt.value() - end.stage.startsAt, runner.place->position,
                              runner.score.coins);
        };
        CHECK(runOf(again, 0) == runOf(original, winner));
    }
}

TEST_CASE("A race with items has no ghosts") {
    CHECK(test::contains(replay::ghostRaceOf(*sampleReplay()).error().message, "Items off"));
}

} // namespace mazerace::client
