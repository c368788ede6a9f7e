#include "common/modes/race/RaceMode.hpp"
#include "common/protocol/Crowd.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

#include <cmath>

namespace mazerace::test {
namespace {

void joinAll(NetworkSimulation& sim, int count, const net::Faults& faults) {
    constexpr std::array skills{bots::Skill::Expert, bots::Skill::Normal, bots::Skill::Easy, bots::Skill::Blind};
    for (int index = 0; index < count; ++index) {
        sim.join("Racer " + std::to_string(index), faults).skill =
            skills.at(static_cast<std::size_t>(index) % skills.size());
    }
}

void checkAllAgree(const NetworkSimulation& sim) {
    for (const Player* player : sim.players()) {
        CHECK(player->matchResults()->rows == sim.players()[0]->matchResults()->rows);
    }
}

Tick finishTicksAt(const std::string& seed, Duration roundTrip) {
    NetworkSimulation sim(seed, {.room = {.match = {.seed = seed, .floors = 1}}});
    Player& player = sim.join("Runner", link(roundTrip));
    REQUIRE(sim.runUntil([&] { return player.status() == client::ConnectionStatus::Playing; }));
    player.inputSource = following(race::mode().review(sim.match()->reveal().record, player.view()).shortest);
    REQUIRE(sim.runMatch());
    return player.matchResults()->rows.at(0).standing.finishTicks.value();
}

} // namespace

TEST_CASE("Eight clients play five floors on a clean link with no correction") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.minPlayers = 8}});
    for (int index = 0; index < 8; ++index) {
        sim.join("Racer " + std::to_string(index), link(20ms * index)).skill =
            index % 2 == 0 ? bots::Skill::Expert : bots::Skill::Easy;
    }
    int stuns = 0;
    sim.afterServerTick = [&] {
        if (sim.match() != nullptr) {
            stuns += static_cast<int>(std::ranges::count(sim.world().walkers, sim.world().tick,
                                                         [](const auto& row) { return row.component.stunnedAt; }));
        }
    };
    REQUIRE(sim.runMatch());
    checkAllAgree(sim);

    const protocol::Results& results = *sim.players()[0]->matchResults();
    CHECK(results.floor == 5);
    CHECK(results.rows.size() == 8);
    CHECK(results.rows[0].standing.floorsFinished == 5);
    CHECK(protocol::seedCommitment(results.salt, results.options.seed) ==
          sim.players()[0]->last<protocol::Roster>()->seedCommitment);
    CHECK(stuns > 0);
    for (const Player* player : sim.players()) {
        CHECK(player->client->network().snapshots > 2000);
        CHECK(player->client->network().corrections == 0);
    }
}

TEST_CASE("At 150 ms with jitter and loss and duplicates under one snapshot in a hundred corrects") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.minPlayers = 8}});
    joinAll(sim, 8, link(150ms, 20ms, 0.05, 0.02));
    REQUIRE(sim.runMatch());
    checkAllAgree(sim);
    for (const Player* player : sim.players()) {
        const client::NetworkView network = player->client->network();
        CHECK(network.snapshots > 2000);
        CHECK(network.corrections * 100 < network.snapshots);
        CHECK(std::abs(network.pingMs - 150) < 30);
    }
}

TEST_CASE("At 400 ms and a quarter lost the match ends with the same results everywhere") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.minPlayers = 4}});
    joinAll(sim, 4, link(400ms, 40ms, 0.25, 0.02));
    REQUIRE(sim.runMatch());
    checkAllAgree(sim);
    CHECK(sim.players()[0]->matchResults()->rows.at(0).standing.floorsFinished >= 4);
}

TEST_CASE("A crowd halves the snapshots and the picture still never waits for one") {
    const bool crowd = GENERATE(false, true);
    const int rivals = crowd ? 2 * protocol::crowdRivals : protocol::crowdRivals - 1;
    CAPTURE(seed(), rivals);
    NetworkSimulation sim(seed(), {.room = {.match = {.mode = "spelunk", .seed = seed(), .enemies = false},
                                            .seats = maxSeats,
                                            .fillTo = rivals + 1,
                                            .botSkill = bots::Skill::Wander}});
    Player& player = sim.join("Ada", link(60ms));
    player.inputSource = [](const View&, const auto&) { return Input{}; };
    REQUIRE(sim.runUntil([&] { return player.racing(); }));

    const client::LiveMatch& match = *player.client->match();
    const auto before = player.client->network().snapshots;
    int waits = 0;
    int fewest = rivals;
    sim.afterServerTick = [&] {
        waits += match.playbackClock().reading() > match.snapshotTick() ? 1 : 0;
        fewest = std::min(fewest, protocol::rivalsIn(match.confirmed()));
    };
    sim.run(1s);
    REQUIRE((fewest >= protocol::crowdRivals) == crowd);
    CHECK(std::abs(player.client->network().snapshots - before - (crowd ? 10 : 20)) <= 1);
    CHECK((!crowd || waits == 0));
}

TEST_CASE("The same route finishes within two ticks at 0 ms and at 200 ms") {
    for (int round = 0; round < 12; ++round) {
        CAPTURE(seed(round));
        CHECK(std::abs(finishTicksAt(seed(round), 0ms) - finishTicksAt(seed(round), 200ms)) <= 2);
    }
}

TEST_CASE("Clocks that drift by one percent stay in step") {
    const double drift = GENERATE(-0.01, 0.01);
    CAPTURE(seed(), drift);
    NetworkSimulation sim(seed(), {.room = {.match = {.mazeCells = 30, .timeLimitSeconds = 300}}});
    Player& player = sim.join("Drifter", link(100ms));
    player.drift = drift;
    player.skill = bots::Skill::Wander;
    REQUIRE(sim.runUntil([&] { return player.racing(); }));

    // Unsteered, the lead would move by 36 ticks a minute.
    Tick least = maxTick;
    Tick most = 0;
    sim.afterServerTick = [&] {
        least = std::min(least, player.view().tick - sim.world().tick);
        most = std::max(most, player.view().tick - sim.world().tick);
    };
    sim.run(4min);
    CHECK(least > 3);
    CHECK(most < 13);
    CHECK(player.client->network().corrections == 0);
}

TEST_CASE("A client at twelve frames a second needs no correction") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& player = sim.join("Slow", link(60ms));
    player.frameTime = 83ms;
    REQUIRE(sim.runMatch());
    CHECK(player.client->network().corrections == 0);
}

TEST_CASE("The input buffer and the interpolation delay grow on a bad link and shrink on a good one") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.mazeCells = 30, .timeLimitSeconds = 300}}});
    Player& player = sim.join("Traveller", link(100ms));
    player.skill = bots::Skill::Wander;
    const auto settle = [&](const net::Faults& faults, Duration time) {
        player.setFaults(faults);
        sim.run(time);
        return player.client->network();
    };
    const client::NetworkView good = settle(link(100ms), 15s);
    const client::NetworkView jittery = settle(link(100ms, 45ms), 15s);
    const client::NetworkView lossy = settle(link(100ms, 0ms, 0.15), 30s);
    const client::NetworkView again = settle(link(100ms), 90s);

    CHECK(good.inputBufferMs < 70);
    CHECK(good.interpolationMs < 90);
    CHECK(jittery.inputBufferMs > good.inputBufferMs + 10);
    CHECK(jittery.interpolationMs > good.interpolationMs + 20);
    CHECK(lossy.inputBufferMs > good.inputBufferMs + 50);
    CHECK(lossy.interpolationMs > good.interpolationMs + 50);
    CHECK(again.inputBufferMs < 70);
    CHECK(again.interpolationMs < 90);
}

TEST_CASE("On a bad link a key shows in the next frame and a rival moves smoothly") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.seed = "demo"}, .minPlayers = 2}});
    Player& watcher = sim.join("Watcher", link(150ms, 20ms, 0.05));
    Player& pacer = sim.join("Pacer", link(150ms, 20ms, 0.05));
    Input held;
    watcher.inputSource = [&](const View&, const auto&) { return held; };
    pacer.inputSource = [](const View& view, const auto&) { return Input::keys(0, view.tick / 20 % 2 == 0 ? -1 : 1); };
    REQUIRE(sim.runUntil([&] { return watcher.racing(); }));
    sim.run(5s);
    const auto nextScene = [&] {
        const Time frame = watcher.nextFrame;
        sim.runUntil([&] { return watcher.nextFrame != frame; });
        return watcher.client->takeFrame().scene.value();
    };

    int standstills = 0;
    int jumps = 0;
    float last = nextScene().rivals.at(0).feet.y;
    for (int frame = 0; frame < 1800; ++frame) {
        const float y = nextScene().rivals.at(0).feet.y;
        standstills += y == last ? 1 : 0;
        jumps += std::abs(y - std::exchange(last, y)) > 2 ? 1 : 0; // It walks 1.3 pixels a frame.
    }
    CHECK(standstills < 1800 / 10); // A turn between two snapshots looks like one.
    CHECK(jumps < 1800 / 200);      // Only when several snapshots in a row are lost.

    const float before = nextScene().self.feet.y;
    held = Input::keys(0, 1);
    CHECK(nextScene().self.feet.y > before);
}

} // namespace mazerace::test
