#include "client/core/watch/RacerViewpoint.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/SpelunkFixture.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::test {

TEST_CASE("At 150 ms and 5% loss, under 1% of snapshots correct a ship that nothing hits", "[playthroughs]") {
    std::int64_t snapshots = 0;
    std::int64_t corrections = 0;
    for (int index = 0; index < std::min(gamesToPlay(), 20); ++index) {
        CAPTURE(seed(index));
        NetworkSimulation sim(seed(index), {.room = {.match = spelunkOf(seed(index), false)}});
        Player& ada = sim.join("Ada", link(150ms, 20ms, 0.05));
        REQUIRE(sim.runUntil([&] { return ada.racing(); }));
        const client::NetworkView before = ada.client->network();
        REQUIRE(sim.runUntil([&] { return ada.view().score().finishedAt.has_value(); }, 15min));
        const client::NetworkView after = ada.client->network();
        CHECK((after.corrections - before.corrections) * 100 < after.snapshots - before.snapshots);
        snapshots += after.snapshots - before.snapshots;
        corrections += after.corrections - before.corrections;
    }
    fmt::print("{} of {} snapshots in flight corrected the ship\n", corrections, snapshots);
}

TEST_CASE("Over a bad link a flight with enemies is played to its ending, watched and recorded") {
    CAPTURE(seed());
    NetworkSimulation sim(
        seed(), {.room = {.match = spelunkOf(seed()), .minPlayers = 2, .spectating = server::Spectating::Open}});
    Player& ada = sim.join("Ada", link(150ms, 20ms, 0.05));
    sim.join("Bo", link(40ms));
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});

    client::RacerViewpoint viewpoint;

    std::array<std::set<EventKind>, 2> witnessed;
    std::set<ThingKind> seenDying;
    std::vector<int> tilesLeft;
    bool sawRivalThrust = false;
    const auto witness = [&](std::size_t who, const client::Scene& scene,
                             const std::vector<client::SceneEvent>& events) {
        for (const client::SceneEvent& shown : events) {
            witnessed.at(who).insert(shown.event.kind);
            seenDying.insert(shown.event.kind == event::enemyDied && shown.subject ? shown.subject->kind : kind::drone);
        }
        sawRivalThrust = sawRivalThrust || std::ranges::any_of(scene.rivals, [](const auto& rival) {
                             return ShipLook::ofRival(rival.detail).thrusting;
                         });
    };
    sim.afterServerTick = [&] {
        if (!ada.racing() || ada.view().tick % 12 != 0) {
            return;
        }
        const client::ClientFrame own = ada.client->takeFrame();
        witness(0, own.scene.value(), own.events);
        if (const client::ClientFrame frame = fan.client->takeFrame(); frame.spectatorScene) {
            const client::Scene scene = viewpoint.sceneOf(*frame.spectatorScene, 0).value();
            witness(1, scene, client::eventsFor(*frame.spectatorScene, scene));
            tilesLeft.push_back(frame.spectatorScene->racers.front().tilesLeft.value());
        }
    };
    REQUIRE(sim.runMatch());

    CHECK(ada.matchResults()->rows.at(0).standing.ending == "escaped");
    CHECK(sawRivalThrust);
    CHECK(seenDying == std::set{kind::drone, kind::scarab, kind::watcher, kind::pharaoh});

    for (const auto kind : {event::bounced, event::checkpoint, event::fired, event::enemyWarned}) {
        CAPTURE(kind);
        CHECK((witnessed[0].contains(kind) && witnessed[1].contains(kind)));
    }
    CHECK(tilesLeft.front() > 200);
    CHECK(tilesLeft.back() < 10);
    CHECK(ada.client->network().corrections * 50 < ada.client->network().snapshots);
    CHECK(verdictOn(sim.replayEntries.at(1)).reason.empty());
}

TEST_CASE("A bot in another language is told of its ship, the doors and the cards, and can respawn") {
    SpelunkFixture sortie(1, true, "demo");
    const auto observe = [&](const std::string& kind) {
        bots::ObservationWriter observer;
        observer.beginMatch("spelunk");
        auto seen = nlohmann::json::parse(observer.observe(sortie.view(), std::make_shared<KnownMaze>(Tile{1, 1})));
        for (nlohmann::json thing : seen.at("things")) {
            if (thing.at("kind") == kind && thing.at("rank") == 2) {
                for (const char* field : {"id", "x", "y"}) {
                    thing.erase(field);
                }
                return thing;
            }
        }
        return seen;
    };
    sortie.inputs[0] = Input::keys(1, 0);
    sortie.run(1);
    CHECK(
        observe("").at("you").at("ship").dump() ==
        R"({"bounce":0.6,"doors_passed":0,"drag":0.026,"goal":{"kind":"keycard","rank":0},"thrust":0.3845,"vx":0.3845,"vy":0.0})");

    sortie.put(0, sortie.placeOf(kind::keycard, 2));
    CHECK(observe("keycard").dump() == R"({"guarded":true,"kind":"keycard","lit":false,"rank":2})");
    sortie.advance(0, 3);
    sortie.put(0, sortie.placeOf(kind::door, 2));
    CHECK(observe("door").at("open") == true);
    CHECK(observe("door").at("width") == 3);

    sortie.inputs[0] = bots::readAnswer(R"({"order": "respawn"})").value().input;
    sortie.run(1);
    CHECK(observe("").at("you").at("hindered") == "stunned");
}

} // namespace mazerace::test
