#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

server::ServerConfig spedUp(int speed, int players, const std::string& mode = "race") {
    return {.room = {.match = {.mode = mode, .floors = 1}, .speed = speed, .minPlayers = players}};
}

/// The match's ticks for each tick of real time, over the next `span`.
double paceOver(NetworkSimulation& sim, Duration span) {
    const Tick before = sim.world().tick;
    sim.run(span);
    REQUIRE(sim.match() != nullptr);
    return (sim.world().tick - before) / toTicks(span);
}

/// Stays in the race for as long as the floor lasts.
Input pace(const View& view, const std::shared_ptr<const KnownMaze>& /*maze*/) {
    return Input::keys(view.tick / 7 % 2 == 0 ? 1 : -1, 0);
}

} // namespace

TEST_CASE("A match that is sped up corrects nobody, whatever their link and their frames") {
    const int speed = GENERATE(2, 10, 20);
    CAPTURE(seed(), speed);
    NetworkSimulation sim(seed(), spedUp(speed, 3));
    sim.join("Quick").frameTime = 1ms;
    sim.join("Far", link(150ms, 20ms, 0.05, 0.02));
    sim.join("Slow").frameTime = 100ms;
    REQUIRE(sim.runMatch());
    for (const Player* player : sim.players()) {
        CHECK(player->matchResults()->rows == sim.players()[0]->matchResults()->rows);
        CHECK(player->client->network().corrections == 0);
    }
    CHECK(sim.players()[0]->matchResults()->rows.at(0).standing.floorsFinished == 1);
}

TEST_CASE("A match reaches the speed that was asked for, in every mode") {
    const int speed = GENERATE(3, 20);
    const std::string mode = GENERATE("race", "expedition", "spelunk", "haunt");
    CAPTURE(seed(), speed, mode);
    NetworkSimulation sim(seed(), spedUp(speed, 1, mode));
    Player& player = sim.join("Ada");
    player.frameTime = 1ms;
    REQUIRE(sim.runUntil([&] { return player.racing(); }));
    const double reached = paceOver(sim, Duration(6s) / speed);
    CHECK(reached > speed * 0.95);
    CHECK(reached < speed * 1.05);
}

TEST_CASE("A racer can slow a match that is sped up to real time, but not stop it") {
    CAPTURE(seed());
    server::ServerConfig config = spedUp(10, 2);
    config.room.match.timeLimitSeconds = 600;
    NetworkSimulation sim(seed(), config);
    Player& steady = sim.join("Steady");
    Player& other = sim.join("Other");
    steady.inputSource = other.inputSource = pace;
    steady.frameTime = other.frameTime = 1ms;
    REQUIRE(sim.runUntil([&] { return other.racing(); }));

    SECTION("one who is far away") {
        other.setFaults(link(600ms));
        sim.run(2s);
        const double reached = paceOver(sim, 6s);
        CHECK(reached > 0.9);
        CHECK(reached < 2);
        CHECK(other.client->network().corrections == 0);
    }
    SECTION("one who falls silent is waited for once, and then again when back") {
        other.setFaults(cutLink);
        CHECK(paceOver(sim, 900ms) < 1);
        sim.run(200ms);
        CHECK(paceOver(sim, 1s) > 9);

        other.setFaults(link(100ms));
        sim.run(2s);
        const std::int64_t corrections = other.client->network().corrections;
        CHECK(paceOver(sim, 2s) < 5);
        CHECK(other.client->network().corrections == corrections);
    }
    SECTION("one who hands out an input a second") {
        other.inputSource = [&sim, next = sim.now()](const View&, const auto&) mutable {
            return sim.now() < next ? std::nullopt : (next += 1s, std::optional(Input{}));
        };
        CHECK(paceOver(sim, 5s) > 1);
    }
    CHECK(steady.client->network().corrections == 0);
}

TEST_CASE("A match that is sped up is unrated and sets no records") {
    const int speed = GENERATE(1, 2);
    CAPTURE(seed(), speed);
    server::ServerConfig config = spedUp(speed, 2);
    config.room.match.items = false; // For a floor's time to count.
    NetworkSimulation sim(seed(), config);
    const Player& player = sim.join("Ada");
    sim.join("Bo");
    REQUIRE(sim.runMatch());
    REQUIRE(sim.reports.size() == 1);
    CHECK(player.last<protocol::RoomState>()->unratedBecause.empty() == (speed == 1));
    CHECK(sim.reports[0].unratedBecause == (speed == 1 ? "" : "the server was sped up"));
    CHECK(sim.reports[0].entrants.at(0).feats.empty() == (speed > 1));
}

} // namespace mazerace::test
