#include "tests/scenario/SimulatedBrowser.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using server::Spectating;

server::ServerConfig forBrowsers(Spectating policy) {
    return {
        .casterToken = "lantern",
        .room = {
            .match = {.floors = 1, .mazeCells = 7}, .fillTo = 3, .botSkill = bots::Skill::Easy, .spectating = policy}};
}

} // namespace

TEST_CASE("A browser is shown every tick of a floor once and in order, and then the results") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), forBrowsers(GENERATE(Spectating::Open, Spectating::Delayed)));
    SimulatedBrowser browser(sim, "Room-1");
    std::vector<Tick> ticks;
    browser.onMessage = [&](const viewer::Json& message) {
        for (const viewer::Json& frame : message.value("frames", viewer::Json::array())) {
            ticks.push_back(frame["tick"]);
        }
    };
    browser.poll();
    CHECK(contains(browser.absence, "Nobody is in this room"));
    CHECK(sim.server().directory().rooms().empty());

    const Player& ada = sim.join("Ada");
    REQUIRE(browser.pollUntil(
        [&] { return ada.matchResults() != nullptr && !ticks.empty() && ticks.back() > sim.reports.at(0).ticks - 60; },
        20min));
    CHECK(ticks.front() < viewer::clipTicks);
    CHECK(std::ranges::adjacent_find(ticks, [](Tick one, Tick next) { return next != one + 3; }) == ticks.end());
    REQUIRE(browser.pollUntil([&] { return browser.description["panel"]["title"] == "Final results"; }));
    CHECK(browser.description["panel"]["rows"][0]["name"] == ada.matchResults()->rows.at(0).racer.name);
}

TEST_CASE("Under a delay a browser sees the end of a match, whether its racers leave or race again at once") {
    CAPTURE(seed());
    const bool leaves = GENERATE(false, true);
    NetworkSimulation sim(seed(), forBrowsers(Spectating::Delayed));
    SimulatedBrowser browser(sim, "room-1");
    Player& ada = sim.join("Ada");
    REQUIRE(browser.pollUntil([&] { return ada.matchResults() != nullptr; }, 20min));
    if (leaves) {
        ada.client->request(protocol::LeaveRoom{});
    } else {
        ada.client->request(protocol::SetReady{true});
    }
    REQUIRE(browser.pollUntil([&] { return browser.description["panel"]["title"] == "Final results"; }, 20min));
    CHECK(browser.lastClip["frames"][0]["tick"] > sim.reports.at(0).ticks - 90);
    CHECK(browser.pollUntil([&] {
        return leaves ? sim.server().directory().rooms().empty()
                      : browser.description["panel"]["title"] != "Final results";
    }));
}

TEST_CASE("Under a delay a browser has only the scores, unless it has the caster token") {
    CAPTURE(seed());
    const bool caster = GENERATE(false, true);
    NetworkSimulation sim(seed(), forBrowsers(Spectating::Delayed));
    const Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    SimulatedBrowser browser(sim, "room-1", caster);
    browser.pollUntil([] { return false; }, 1500ms);
    CHECK(browser.lastClip.is_null() == !caster);
    CHECK(browser.description["delayed"] == !caster);
    CHECK(browser.description["panel"]["subtitle"] == (caster ? "Race" : "Live scores"));
}

TEST_CASE("A browser is refused where a spectator with no identity would be") {
    server::ServerConfig config = forBrowsers(Spectating::Open);
    const int kind = GENERATE(0, 1, 2);
    config.room.spectating = kind == 0 ? Spectating::Casters : Spectating::Open;
    config.room.spectators = kind == 1 ? 0 : 128;
    NetworkSimulation sim(seed(), config);
    const Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    if (kind == 2) {
        config.allowed = {net::fingerprint(ada.identity.publicKey)};
        sim.server().reconfigure(config);
    }
    for (const bool caster : {false, true}) {
        SimulatedBrowser browser(sim, "room-1", caster);
        CAPTURE(kind, caster);
        CHECK(browser.pollUntil([&] { return !browser.description.is_null(); }, 1s) == (caster && kind != 1));
        CHECK(browser.absence.empty() == (caster && kind != 1));
    }
    CHECK_FALSE(sim.server().status().browsersMayWatch);
}

TEST_CASE("A private room is watched by its code, and not by its label") {
    NetworkSimulation sim(seed(), forBrowsers(Spectating::Open));
    Player& ada = sim.joinWith({.name = "Ada", .browse = true});
    REQUIRE(sim.runUntil([&] { return ada.status() == client::ConnectionStatus::Browsing; }));
    ada.client->request(protocol::CreateRoom{.isPrivate = true});
    REQUIRE(sim.runUntil([&] { return ada.last<protocol::RoomState>() != nullptr; }));
    const server::Room& room = sim.server().directory().rooms().front();
    SimulatedBrowser guesser(sim, room.label());
    CHECK_FALSE(guesser.pollUntil([&] { return guesser.absence.empty(); }, 1s));
    SimulatedBrowser guest(sim, room.name());
    REQUIRE(guest.pollUntil([&] { return !guest.description.is_null(); }));
    CHECK(guest.description["panel"]["rows"][0]["name"] == "Ada");
}

TEST_CASE("Racers are told how many browsers watch, which take no spectator's place and keep no room open") {
    server::ServerConfig config = forBrowsers(Spectating::Open);
    config.room.spectators = 1;
    config.publicUrl = "https://example.org/maze/";
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.joinWith({.name = "Ada"});
    SimulatedBrowser crowd(sim, "room-1");
    crowd.browsers = 500;
    REQUIRE(sim.runUntil([&] { return ada.last<protocol::RoomState>() != nullptr; }));
    CHECK(ada.last<protocol::InviteInfo>()->page == config.publicUrl);
    REQUIRE(crowd.pollUntil([&] { return ada.last<protocol::RoomState>()->spectators == 500; }));
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});
    REQUIRE(crowd.pollUntil([&] { return ada.last<protocol::RoomState>()->spectators == 501; }));
    ada.crash();
    fan.crash();
    CHECK(crowd.pollUntil([&] { return sim.server().directory().rooms().empty(); }, 5min));
}

} // namespace mazerace::test
