// A mode that the core has never heard of, through everything that the core does with one.
#include "client/core/watch/RacerViewpoint.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "tests/modes/common/sprint/SprintMode.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/LockstepMatch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/TestMatch.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::test {
namespace {

MatchOptions sprintOf(int floors) {
    return {.mode = "sprint", .seed = seed(), .floors = floors};
}

int flasksIn(const std::vector<client::SceneEvent>& events) {
    return static_cast<int>(std::ranges::count_if(
        events, [](const client::SceneEvent& shown) { return shown.event.kind == event::flaskDrunk && shown.self; }));
}

} // namespace

TEST_CASE("Sprint is predicted over a bad link, watched, and verified") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(),
                          {.room = {.match = sprintOf(2), .minPlayers = 2, .spectating = server::Spectating::Open}});
    Player& ada = sim.join("Ada", link(150ms, 20ms, 0.05));
    sim.join("Bo", link(40ms));
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});

    std::map<Tick, Stamina> truth;
    std::map<Tick, Stamina> predicted;
    std::map<Tick, Stamina> watched;
    int flasksShown = 0;
    int flasksWatched = 0;
    client::RacerViewpoint viewpoint;
    sim.afterServerTick = [&] {
        if (sim.match() == nullptr || ada.client->match() == nullptr) {
            return;
        }
        const Seat seat = ada.view().seat;
        truth[sim.world().tick] = sim.world().table<Stamina>().at(seat);
        if (ada.racing() && ada.view().tick > sim.world().tick) {
            predicted[ada.view().tick] = ada.view().own.read<Stamina>();
        }
        flasksShown += flasksIn(ada.client->takeFrame().events);
        if (const client::ClientFrame frame = fan.client->takeFrame(); frame.spectatorScene) {
            const client::Scene scene = viewpoint.sceneOf(*frame.spectatorScene, seat).value();
            watched[scene.view.tick] = scene.view.own.read<Stamina>();
            flasksWatched += flasksIn(client::eventsFor(*frame.spectatorScene, scene));
        }
    };
    REQUIRE(sim.runMatch());

    const auto mistakes = [&](const std::map<Tick, Stamina>& shown) {
        return std::ranges::count_if(
            shown, [&](const auto& at) { return truth.contains(at.first) && truth.at(at.first) != at.second; });
    };
    const auto running = [](const std::map<Tick, Stamina>& shown) {
        return std::ranges::count_if(shown, [](const auto& at) { return at.second.ticksLeft > 0; });
    };
    CHECK(running(predicted) > 200);
    CHECK(mistakes(predicted) * 50 < std::ssize(predicted));
    CHECK(running(watched) > 50);
    CHECK(mistakes(watched) == 0);
    CHECK(ada.client->network().corrections * 100 < ada.client->network().snapshots);
    CHECK(ada.matchResults()->rows.at(0).standing.floorsFinished == 2);

    const Bytes& entries = sim.replayEntries.at(1);
    CHECK(verdictOn(entries).reason.empty());
    const replay::Replay recording = replay::Replay::fromEntries(entries).value();
    int flasksDrunk = 0;
    for (const std::size_t floor : {0U, 1U}) {
        flasksDrunk +=
            static_cast<int>(std::ranges::count_if(recording.timeline(floor).events(), [&](const Event& each) {
                return each.kind == event::flaskDrunk && each.seat == ada.matchResults()->yourSeat;
            }));
    }
    CHECK(flasksDrunk >= 4);
    CHECK(flasksShown == flasksDrunk);
    CHECK(flasksWatched == flasksDrunk);
}

TEST_CASE("A sprint that is saved and resumed ends as one that was not, with every event in its replay") {
    CAPTURE(seed());
    const auto inputs = std::make_shared<std::vector<Input>>();
    server::Match straight = botMatch(sprintOf(2), {});
    straight.addBot({"Ada"}, std::make_unique<NotingBrain>("sprint", inputs));
    std::set<Tick> stops;
    Events drunk;
    while (!straight.world().over) {
        for (const Event& each : straight.step()) {
            if (each.kind == event::flaskDrunk) {
                stops.insert(each.tick); // Before a frame has the event.
                drunk.push_back(each);
            }
        }
    }
    REQUIRE(stops.size() >= 4);

    Bytes entries;
    const std::unique_ptr<server::Match> resumed = playWithStops(sprintOf(2), *inputs, stops, entries);
    REQUIRE(resumed);
    CHECK(hashOf(resumed->world()) == hashOf(straight.world()));
    resumed->end(replay::Ending::Finished);
    collectEntries(*resumed, entries);
    CHECK(verdictOn(entries).reason.empty());
    const replay::Replay recording = replay::Replay::fromEntries(entries).value();
    Events recorded;
    for (const std::size_t floor : {0U, 1U}) {
        std::ranges::copy_if(recording.timeline(floor).events(), std::back_inserter(recorded),
                             [](const Event& each) { return each.kind == event::flaskDrunk; });
    }
    CHECK(recorded == drunk);
}

TEST_CASE("A bot in another language is told of its stamina and of the flasks") {
    TestMatch sprint(sprintOf(1), 1);
    const auto observe = [&] {
        bots::ObservationWriter observer;
        observer.beginMatch("sprint");
        return nlohmann::json::parse(observer.observe(sprint.view(), std::make_shared<KnownMaze>(Tile{1, 1})));
    };
    CHECK(observe().at("things").at(0).at("kind") == "flask");
    CHECK(observe().at("you").at("stamina") == nlohmann::json{{"ticks_left", 0}});
    sprint.run(3);
    CHECK(observe().at("you").at("stamina") == nlohmann::json{{"ticks_left", Stamina::full - 2}});
    CHECK(observe().at("you").at("fighter").is_null());
}

} // namespace mazerace::test
