#include "client/core/watch/RacerViewpoint.hpp"
#include "client/modes/haunt/HauntScene.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/HauntFixture.hpp"
#include "tests/support/NetworkSimulation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::test {
namespace {

using Phase = client::SceneHaunt::State;

/// What one screen showed.
struct Onlooker {
    void look(const client::Scene& scene, const std::vector<client::SceneEvent>& shown) {
        const Phase state = client::hauntOf(scene.view).state;
        states.insert(state);
        headings.insert(scene.view.own.read<Rover>().heading);
        for (const client::SceneEvent& each : shown) {
            events.insert(each.event.kind);
        }
        const auto lap = static_cast<float>(scene.maze->size().x * tilePixels);
        const float stride = scene.self.feet.x - std::exchange(lastX, scene.self.feet.x);
        if (std::abs(stride) > lap * 0.9F && state == Phase::Playing) {
            ++seamCrossings;
            longestSeamStride = std::max(longestSeamStride, std::abs(std::remainder(stride, lap)));
        }
    }

    std::set<EventKind> events;
    std::set<Side> headings;
    std::set<Phase> states;
    float lastX = 100;
    int seamCrossings = 0;
    float longestSeamStride = 0;
};

} // namespace

TEST_CASE("An expert clears the first maze on eight seeds of ten, and those replays verify", "[playthroughs]") {
    const std::size_t players = GENERATE(1U, 4U);
    const int games = players == 1 ? std::max(gamesToPlay(), casesOf(10)) : gamesToPlay();
    int cleared = 0;
    int mazes = 0;
    std::int64_t points = 0;
    for (int index = 0; index < games; ++index) {
        CAPTURE(players, seed(index));
        server::Match match =
            botMatch(hauntOf(seed(index), games > 10 ? 0 : 2), std::vector(players, bots::Skill::Expert));
        const replay::Replay recording = replay::Replay::read(record(match)).value();
        CHECK(replay::verify(recording).reason.empty());
        cleared += HauntState::of(recording.timeline(0).newest().stage).dotsLeft == 0 ? 1 : 0;
        const Standing best = findMode("haunt")->matchStandings(match.world()).front();
        mazes += best.floorsFinished;
        points += best.points;
    }
    fmt::print("{} expert(s): the first maze cleared in {} of {} games; the best has {:.1f} mazes and {} points\n",
               players, cleared, games, static_cast<double>(mazes) / games, points / games);
    CHECK(cleared * 10 >= games * 8);
}

TEST_CASE("Over a bad link Haunt is predicted across the seam, and is watched, also by a player who is out") {
    const std::string story = "a-0"; // In which one player clears a maze, and the other runs out of lives.
    NetworkSimulation sim(
        story, {.room = {.match = hauntOf(story, 3), .minPlayers = 2, .spectating = server::Spectating::Open}});
    Player& ada = sim.join("Ada", link(150ms, 20ms, 0.05));
    Player& bo = sim.join("Bo", link(40ms));
    bo.skill = bots::Skill::Wander;
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});

    client::RacerViewpoint viewpoint;
    std::array<Onlooker, 3> screens;
    bool outAndWatching = false;
    sim.afterServerTick = [&] {
        if (ada.client->match() == nullptr || bo.client->match() == nullptr || ada.view().tick % 4 != 0) {
            return;
        }
        const client::ClientFrame own = ada.client->takeFrame();
        screens[0].look(own.scene.value(), own.events);
        if (const client::ClientFrame frame = fan.client->takeFrame(); frame.spectatorScene) {
            const client::Scene scene = viewpoint.sceneOf(*frame.spectatorScene, 0).value();
            screens[1].look(scene, client::eventsFor(*frame.spectatorScene, scene));
        }
        const client::ClientFrame frame = bo.client->takeFrame();
        screens[2].look(frame.scene.value(), frame.events);
        REQUIRE((!frame.spectatorScene || bo.view().score().isDone()));
        outAndWatching = outAndWatching || (frame.spectatorScene && bo.view().score().isOut());
    };
    REQUIRE(sim.runMatch());

    for (const Onlooker& screen : std::span(screens).first(2)) {
        CHECK(std::ranges::includes(screen.events, std::set{event::orbEaten, event::ghostEaten, event::mazeCleared}));
        CHECK(screen.headings.size() == allSides.size()); // A spectator has the player's own state too.
        CHECK(screen.seamCrossings > 0);
        CHECK(screen.longestSeamStride < tilePixels);
    }
    screens[2].states.erase(Phase::Cleared);
    CHECK(screens[2].states == std::set{Phase::Ready, Phase::Playing, Phase::Caught, Phase::GameOver});
    CHECK(outAndWatching);
    CHECK(ada.client->network().corrections * 100 < ada.client->network().snapshots);
    CHECK(ada.matchResults()->rows.at(0).racer.name == "Ada");
    CHECK(verdictOn(sim.replayEntries.at(1)).reason.empty());
}

TEST_CASE("The game ends with the last life of the last player, though a bot has lives left") {
    CAPTURE(seed());
    server::Match match = botMatch(hauntOf(seed(), 0), {bots::Skill::Expert});
    const Seat ada = match.addPlayer({"Ada"});
    const auto line = std::make_shared<server::InputLine>();
    match.connect(ada, 1, line);
    Bytes entries;
    std::optional<Tick> outAt;
    while (!match.world().over) {
        line->receive({1, {}, match.world().tick + 1, {keyFor(Side::Down)}});
        match.step();
        collectEntries(match, entries);
        outAt = !outAt && match.world().scores.at(ada).isOut() ? match.world().tick : outAt;
    }
    CHECK(match.world().tick <= outAt.value() + 1 + haunt::tuning.intermissionTicks);

    const replay::MatchReport report = match.end(replay::Ending::Finished);
    collectEntries(match, entries);
    CHECK(verdictOn(entries).reason.empty());
    CHECK(report.entrants.at(0).fixedRating);
    CHECK(report.entrants.at(0).standing.points == match.world().scores.at(0).points);
}

TEST_CASE("A dot shows as eaten at once, and the server settles who got it") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = hauntOf(seed(), 1), .minPlayers = 2}});
    std::array players{&sim.join("Ada", link(200ms)), &sim.join("Bo", link(200ms))};
    for (Player* player : players) {
        player->inputSource = [](const View&, const auto&) { return keyFor(Side::Left); };
    }
    const auto shown = [&](std::size_t who) {
        return players.at(who)->racing() ? players.at(who)->view().score().coins : 0;
    };
    REQUIRE(sim.runUntil([&] { return shown(0) > 0 && shown(1) > 0; }));
    CHECK(sim.world().scores.at(0).coins + sim.world().scores.at(1).coins == 0);

    const int before = HauntState::of(sim.world().stage).dotsLeft;
    sim.run(3s);
    CHECK(shown(0) == sim.world().scores.at(0).coins);
    CHECK(shown(0) + shown(1) == before - HauntState::of(sim.world().stage).dotsLeft);
}

TEST_CASE("A bot in another language is told of its lives, the dots and the ghosts") {
    HauntFixture house(1, "demo");
    house.inputs[0] = keyFor(Side::Up);
    house.run(1);
    bots::ObservationWriter observer;
    observer.beginMatch("haunt");
    const auto seen = nlohmann::json::parse(observer.observe(house.view(), std::make_shared<KnownMaze>(Tile{1, 1})));
    CHECK(seen.at("you").at("rover").dump() == R"({"heading":"left","moving":true,"shielded":false,"turn":"up"})");
    CHECK(seen.at("scores").at(0).at("lives") == 3);
    CHECK(seen.at("maze").at("wraps") == true);
    CHECK(seen.at("stage").at("dots_left") == HauntState::of(house.world.stage).dotsLeft);
    const auto& things = seen.at("things");
    const auto ghost = std::ranges::find_if(things, [](const auto& thing) { return thing.at("kind") == "ghost"; });
    REQUIRE(ghost != things.end());
    CHECK((ghost->at("role") == "chaser" && ghost->at("state") == "in_den" && ghost->at("heading") == "up"));
    CHECK(things.back().at("kind") == "dot");
}

} // namespace mazerace::test
