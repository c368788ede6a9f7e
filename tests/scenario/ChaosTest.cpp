#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

net::Faults randomLink(Random& random) {
    const Duration roundTrip = 1ms * random.below(400);
    const Duration jitter = 1ms * random.below(60);
    const double loss = random.below(26) / 100.0;
    return link(roundTrip, jitter, loss, random.below(6) / 100.0);
}

/// Does one bad thing to a player, for less time than the server keeps a place.
void afflict(NetworkSimulation& sim, Player& player, Random& random) {
    const Duration time = random.percent(70) ? 10ms * random.below(300) : 1s * random.between(8, 40);
    switch (random.below(6)) {
    case 0:
        player.setFaults(cutLink);
        break;
    case 1:
        (random.percent(50) ? player.up : player.down).setFaults(cutLink);
        break;
    case 2:
        player.crash();
        break;
    case 3:
        player.nextFrame = sim.now() + time;
        break;
    case 4:
        player.address.ip[15] = static_cast<std::uint8_t>(random.next());
        return;
    default:
        player.setFaults(randomLink(random));
        return;
    }
    sim.run(time);
    player.setFaults(randomLink(random));
    if (!player.client) {
        player.restart(sim.now());
    }
    const auto back = [&] {
        return player.status() == client::ConnectionStatus::Playing ||
               player.status() == client::ConnectionStatus::Lobby;
    };
    sim.run(200ms);
    REQUIRE(sim.runUntil(back, 30s));
}

/// Walks in on the match, and leaves it for good at some later moment.
void passThrough(NetworkSimulation& sim, Random& random) {
    Player& visitor = sim.joinWith({.name = "Visitor", .room = "room-1"});
    sim.runUntil([&] { return sim.match() == nullptr || visitor.racing(); }, 5min);
    sim.run(100ms * random.below(60));
    visitor.client->leave();
}

void playChaoticMatch(const std::string& seed) {
    Random random(seed, "chaos");
    const int count = random.between(1, 4);
    const int floors = random.between(1, 2);
    NetworkSimulation sim(
        seed, {.room = {.match = {.floors = floors, .mazeCells = 6}, .minPlayers = count, .fillTo = random.below(6)}});
    for (int index = 0; index < count; ++index) {
        Player& player = sim.join("Racer " + std::to_string(index), randomLink(random));
        player.skill = bots::skillNames.at(static_cast<std::size_t>(random.below(4))).skill;
        player.drift = random.between(-10, 10) / 1000.0;
        player.frameTime = 1ms * random.between(7, 40);
    }
    REQUIRE(sim.runUntil([&] { return sim.match() != nullptr; }));
    const protocol::MatchId id = sim.match()->id();
    std::vector<Standing> truth;
    sim.afterServerTick = [&] {
        if (sim.match() != nullptr && sim.match()->id() == id && sim.world().tick == sim.world().stage.endsAt) {
            truth = findMode("race")->matchStandings(sim.world());
        }
    };
    // A client that restarts must not ask for another match.
    sim.runUntil(
        [&] { return std::ranges::count(sim.players(), client::ConnectionStatus::Playing, &Player::status) == count; });
    for (Player* player : sim.players()) {
        player->options.hello.ready = false;
    }

    const std::vector<Player*> players = sim.players();
    for (int mishaps = random.between(1, 5); mishaps > 0 && sim.match() != nullptr; --mishaps) {
        sim.run(100ms * random.below(80));
        afflict(sim, *random.pick(players), random);
    }
    if (sim.match() != nullptr && sim.world().stage.floor < floors) {
        passThrough(sim, random);
    }
    const auto resultsOf = [&](const Player& player) -> const protocol::Results* {
        const auto found = std::ranges::find_if(player.notices, [&](const protocol::Notice& notice) {
            const auto* results = std::get_if<protocol::Results>(&notice);
            return results != nullptr && results->matchOver && results->match == id;
        });
        return found != player.notices.end() ? &std::get<protocol::Results>(*found) : nullptr;
    };
    for (Player* player : players) {
        REQUIRE(sim.runUntil([&] { return resultsOf(*player) != nullptr; }, 5min));
        std::vector<Standing> told;
        std::ranges::transform(resultsOf(*player)->rows, std::back_inserter(told), &protocol::Results::Row::standing);
        REQUIRE(told == truth);
        REQUIRE(resultsOf(*player)->yourSeat.has_value());
        REQUIRE(player->client->takeFrame().problem.empty());
        REQUIRE(sim.runUntil([&] { return player->client->seedCheck(id) != client::SeedCheck::Pending; }, 1s));
        const client::SeedCheck check = player->client->seedCheck(id);
        REQUIRE((check == client::SeedCheck::Passed || check == client::SeedCheck::Unchecked));
    }

    Bytes file;
    appendChunk(file, sim.replayEntries.at(id));
    const replay::Replay replay = replay::Replay::read(file).value();
    REQUIRE(replay.ending() == replay::Ending::Finished);
    const replay::Verdict verdict = replay::verify(replay);
    CAPTURE(verdict.tick, verdict.reason);
    REQUIRE(verdict.kind == replay::Verdict::Kind::Verified);
}

} // namespace

TEST_CASE("Matches with random faults and cut links, leavers and rejoins all end in agreement, and verify") {
    const char* wanted = std::getenv("MAZERACE_CHAOS_MATCHES");
    const int matches = wanted != nullptr ? std::stoi(wanted) : 200;
    for (int round = 0; round < matches; ++round) {
        CAPTURE(seed(round));
        playChaoticMatch(seed(round));
    }
}

} // namespace mazerace::test
