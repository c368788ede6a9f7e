// Whole cups, with real clients: sign-up, heats on secret mazes, the final, and what can go wrong between them.
#include "tests/support/Catch.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using community::CupOutcome;
using community::CupStage;
using CupRow = protocol::CupTable::Row;

constexpr std::int64_t fridayEvening = 1'798'830'000; // 19:00 UTC.

struct CupNight {
    explicit CupNight(int entrants, int heatSize, int floors = 1) {
        sim.setDate(fridayEvening);
        REQUIRE(sim.server().cups().open({"Friday cup",
                                          {.floors = floors, .mazeCells = 7, .timeLimitSeconds = 90},
                                          heatSize,
                                          std::max(heatSize / 4, 1),
                                          20},
                                         fridayEvening + 600));
        // The last to sign up has the best rating.
        for (int number = entrants; number > 0; --number) {
            Player& player = sim.joinWith({.name = "Seed " + std::to_string(number), .browse = true, .bot = true});
            sim.ratings[identityOf(player)] = 2000 - number;
            bySeed[number] = &player;
            sim.run(100ms);
            player.client->request(protocol::CupSignUp{true});
        }
        sim.run(300ms);
        REQUIRE(std::ssize(cup().entrants) == entrants);
    }

    const community::Cup& cup() { return *sim.server().cups().cup(); }

    void await(CupStage stage) {
        REQUIRE(sim.runUntil([&] { return cup().stage == stage; }, 5min));
    }

    void start() {
        REQUIRE(sim.server().cups().hurry());
        await(CupStage::CheckingIn);
    }

    NetworkSimulation sim{seed(), {}};
    std::map<int, Player*> bySeed;
};

const CupRow& ownRow(const Player& player) {
    const std::vector<CupRow>& rows = player.last<protocol::CupTable>()->rows;
    REQUIRE(std::ranges::count(rows, true, &CupRow::you) == 1);
    return *std::ranges::find(rows, true, &CupRow::you);
}

int seedNamed(const std::string& name) {
    return std::stoi(name.substr(std::string_view("Seed ").size()));
}

/// The documented order within a round, for those who stayed: place in the heat, then points, then seed.
using HeatRank = std::tuple<std::ptrdiff_t, int, int>;

std::vector<HeatRank> ranksIn(const replay::MatchReport& report) {
    std::vector<replay::ReportedPlayer> racers = report.entrants;
    std::erase_if(racers, [](const auto& racer) { return racer.leftAt.has_value(); });
    std::vector<HeatRank> ranks;
    for (const replay::ReportedPlayer& own : racers) {
        const auto isAhead = [&](const auto& rival) { return rival.standing.place < own.standing.place; };
        ranks.emplace_back(std::ranges::count_if(racers, isAhead), -own.standing.points, seedNamed(own.who.name));
    }
    std::ranges::sort(ranks);
    return ranks;
}

std::vector<int> seedsOf(const std::vector<HeatRank>& ranks) {
    std::vector<int> seeds;
    std::ranges::transform(ranks, std::back_inserter(seeds), [](const HeatRank& rank) { return std::get<2>(rank); });
    return seeds;
}

} // namespace

TEST_CASE("A cup of 24 bots, with a no-show, a drop-out and a reload in the middle, ends with the right table") {
    CAPTURE(seed());
    CupNight night(24, 8);
    NetworkSimulation& sim = night.sim;
    Player& noShow = *night.bySeed.at(1);
    Player& dropOut = *night.bySeed.at(2);
    noShow.client->leave();
    night.start();
    const Time called = sim.now();
    night.await(CupStage::Racing);
    CHECK(sim.now() - called > 19s); // It waited for the no-show.
    REQUIRE(sim.runUntil([&] { return dropOut.racing(); }));
    for (const auto& [number, heat] : {std::pair(2, 2), {3, 3}, {4, 3}, {5, 2}, {6, 1}, {7, 1}, {24, 1}}) {
        CHECK(night.bySeed.at(number)->client->room().room == "Cup round 1 heat " + std::to_string(heat));
    }

    sim.run(1s);
    dropOut.client->leave();
    server::ServerConfig changed = sim.server().config();
    changed.motd = "New rules tomorrow";
    changed.room.match.mode = "haunt";
    changed.room.seats = 2;
    changed.room.spectating = server::Spectating::Casters;
    sim.server().reconfigure(changed);

    night.await(CupStage::BetweenRounds);
    REQUIRE(sim.runUntil([&] { return sim.reports.size() == 3; }));
    std::vector<HeatRank> finalists;
    std::vector<HeatRank> out;
    for (const replay::MatchReport& heat : sim.reports) {
        CHECK(heat.options == sim.reports.front().options);
        CHECK(heat.ending == replay::Ending::Finished);
        const std::vector<HeatRank> ranks = ranksIn(heat);
        finalists.insert(finalists.end(), ranks.begin(), ranks.begin() + 2);
        out.insert(out.end(), ranks.begin() + 2, ranks.end());
    }
    for (HeatRank& rank : out) {
        std::get<0>(rank) = std::max<std::ptrdiff_t>(std::get<0>(rank), 2); // A lost tie is third place.
    }
    std::ranges::sort(out);
    night.await(CupStage::Ended);
    Player& watcher = *night.bySeed.at(seedsOf(out).front());
    REQUIRE(sim.runUntil([&] { return watcher.client->timeline() != nullptr; }));
    CHECK(watcher.client->room().room == "Cup final");
    sim.run(3s);

    REQUIRE(sim.reports.size() == 4);
    const replay::MatchReport& finale = sim.reports.back();
    CHECK(finale.options.mode == "race");
    CHECK(finale.options.seed != sim.reports.front().options.seed);
    std::vector<int> expected = seedsOf(ranksIn(finale));
    CHECK(std::ranges::is_permutation(expected, seedsOf(finalists)));
    std::ranges::copy(seedsOf(out), std::back_inserter(expected));
    expected.insert(expected.end(), {2, 1});

    const std::vector<CupRow> rows = watcher.last<protocol::CupTable>()->rows;
    std::vector<int> table;
    std::ranges::transform(rows, std::back_inserter(table), [](const CupRow& row) { return seedNamed(row.name); });
    REQUIRE(table == expected);
    CHECK(rows[0].outcome == CupOutcome::Won);
    CHECK(rows[0].points == finale.entrants.front().standing.points);
    CHECK(std::tuple(rows[22].name, rows[22].rank, rows[22].outcome) ==
          std::tuple("Seed 2", 23, CupOutcome::DroppedOut));
    CHECK(std::tuple(rows[23].name, rows[23].rank, rows[23].outcome) == std::tuple("Seed 1", 24, CupOutcome::NoShow));
    CHECK(ownRow(watcher).rank == 7);
    CHECK(community::tableOf(sim.storedCup.value()) == community::tableOf(night.cup()));
    CHECK(sim.server().status().counts.refusals == 0);
}

TEST_CASE("Nothing of a round's mazes gets out before its last heat has ended") {
    CAPTURE(seed());
    CupNight night(4, 2, 2);
    NetworkSimulation& sim = night.sim;
    night.bySeed.at(2)->inputSource = standStill;
    night.bySeed.at(3)->inputSource = standStill;
    night.start();
    const Player& spectator = arrive(sim, {.name = "Spy", .room = "Cup round 1 heat 1", .spectate = true});
    Player& quick = *night.bySeed.at(1);
    int streamed = 0;
    for (Player* player : sim.players()) {
        player->client->watchStream([&](const auto&, const auto&) { ++streamed; });
    }
    REQUIRE(sim.runUntil([&] { return !quick.client->room().heldBecause.empty(); }, 2min));

    // Coming back, or coming late, is no way in.
    Player& other = *night.bySeed.at(4);
    other.restart(sim.now());
    CHECK(arrive(sim, {.name = "Late", .room = "Cup round 1 heat 2"}).client->link().refusal() ==
          protocol::Refusal::Reason::Locked);
    sim.run(1s);
    REQUIRE(night.cup().stage == CupStage::Racing);
    CHECK(streamed == 0);
    CHECK(sim.reports.empty());
    CHECK(spectator.last<protocol::Scoreboard>() != nullptr);
    CHECK(sim.storedCup->rounds.at(0).mazeSeed.empty());
    for (const Player* player : sim.players()) {
        CHECK(player->matchResults() == nullptr);
        CHECK(player->last<protocol::Reveal>() == nullptr);
    }
    const std::string logBefore = sim.log;

    REQUIRE(sim.runUntil([&] { return quick.matchResults() != nullptr && other.matchResults() != nullptr; }, 2min));
    const std::string mazeSeed = quick.matchResults()->options.seed;
    CHECK(mazeSeed == sim.storedCup->rounds.at(0).mazeSeed);
    CHECK(logBefore.find(mazeSeed) == std::string::npos);
    CHECK(sim.runUntil(
        [&] { return quick.client->seedCheck(quick.matchResults()->match) == client::SeedCheck::Passed; }, 5s));
}

TEST_CASE("A cup goes on after a restart, and a round that was cut short is raced again on new mazes") {
    CAPTURE(seed());
    CupNight night(6, 4);
    NetworkSimulation& sim = night.sim;
    const auto restart = [&] {
        sim.server().shutDown();
        sim.run(1s);
        sim.restartServer(true);
        for (Player* player : sim.players()) {
            player->restart(sim.now());
        }
    };
    restart();
    CHECK(night.cup().entrants.size() == 6);
    night.start();
    REQUIRE(sim.runUntil([&] { return night.bySeed.at(1)->racing(); }));
    restart();
    REQUIRE(sim.reports.size() == 2);
    CHECK(sim.reports[0].ending == replay::Ending::Stopped);
    CHECK(night.cup().stage == CupStage::CheckingIn);

    night.await(CupStage::BetweenRounds);
    CHECK(night.cup().rounds.size() == 1);
    CHECK(night.cup().rounds[0].mazeSeed != sim.reports[0].options.seed);
    const std::vector<CupRow> before = community::tableOf(night.cup()).rows;
    restart();
    night.await(CupStage::Ended);
    const std::vector<CupRow> after = community::tableOf(night.cup()).rows;
    CHECK(std::equal(before.begin() + 2, before.end(), after.begin() + 2));
    CHECK(after[0].outcome == CupOutcome::Won);
    CHECK(after[1].room == "Cup final");
}

TEST_CASE("A round that was decided counts, even if the server stops before its podium") {
    CupNight night(2, 2);
    night.start();
    const Player& first = *night.bySeed.at(1);
    REQUIRE(night.sim.runUntil([&] { return first.last<protocol::Results>() != nullptr; }));
    REQUIRE(night.cup().stage == CupStage::Racing);
    night.sim.server().shutDown();
    night.sim.run(1s);
    CHECK(community::tableOf(night.sim.storedCup.value()).rows.at(0).outcome == CupOutcome::Won);
}

TEST_CASE("A cup to which nobody comes ends, even on a server that is resting") {
    CupNight night(4, 2);
    for (Player* player : night.sim.players()) {
        player->client->leave();
    }
    night.sim.run(10s);
    REQUIRE(night.sim.server().resting());
    night.start();
    night.await(CupStage::Ended);
    CHECK(community::tableOf(night.cup()).rows.at(0).outcome == CupOutcome::NoShow);
}

TEST_CASE("A cup is cancelled by a long stop, or by its host, whose racers then go free") {
    CupNight night(4, 2);
    NetworkSimulation& sim = night.sim;
    Player& first = *night.bySeed.at(1);
    night.start();
    REQUIRE(sim.runUntil([&] { return first.racing(); }));
    SECTION("a long stop") {
        sim.setDate(fridayEvening + 2 * 3600);
        CHECK(night.cup().note == "the server was down for too long");
    }
    SECTION("its host") {
        REQUIRE(sim.server().cups().cancel("fire alarm"));
        sim.run(1s);
        CHECK(first.matchResults() != nullptr);
        CHECK(first.last<protocol::CupTable>()->note == "fire alarm");
        CHECK_FALSE(first.client->room().fixed);
        CHECK(sim.reports.size() == 2);
    }
    CHECK(night.cup().stage == CupStage::Cancelled);
}

TEST_CASE("A cup takes nobody out of a match, and one who is busy for too long is a no-show") {
    CupNight night(3, 4);
    NetworkSimulation& sim = night.sim;
    Player& busy = *night.bySeed.at(1);
    busy.inputSource = standStill;
    CHECK(ask(sim, busy, protocol::CreateRoom{"Warm-up"}).empty());
    busy.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return busy.racing(); }));
    night.start();
    CHECK(ask(sim, busy, protocol::CupSignUp{false}) == "no cup is taking sign-ups");
    CHECK(sim.server().startMatch("cup FINAL") == "Cup final");
    CHECK(night.cup().stage == CupStage::Racing);
    night.await(CupStage::Ended);
    sim.run(3s);
    CHECK(busy.client->room().room == "Warm-up");
    CHECK(ownRow(busy).outcome == CupOutcome::NoShow);
}

TEST_CASE("A bot that is ready again the moment its match ends goes to its heat, and not to another match") {
    CupNight night(2, 2);
    NetworkSimulation& sim = night.sim;
    Player& busy = *night.bySeed.at(1);
    CHECK(ask(sim, busy, protocol::CreateRoom{"Warm-up"}).empty());
    CHECK(ask(sim, busy, protocol::RoomOptions{.mode = "race", .floors = 1, .timeLimitSeconds = 1, .botSkill = "easy"})
              .empty());
    busy.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return busy.racing(); }));
    night.start();
    REQUIRE(sim.runUntil([&] { return busy.matchResults() != nullptr; }));
    busy.client->setReady(true);
    night.await(CupStage::Ended);
    CHECK(sim.server().status().counts.matchesStarted == 2);
}

TEST_CASE("A schedule opens its cup once, even on a server that is resting") {
    NetworkSimulation sim(seed(),
                          {.cups = {{{.name = "Weekly"}, community::parseSchedule("friday 19:00").value(), 60}}});
    sim.setDate(fridayEvening - 90);
    sim.run(29s);
    CHECK(sim.server().resting());
    CHECK_FALSE(sim.storedCup);
    sim.run(2s);
    REQUIRE(sim.storedCup);
    CHECK(sim.storedCup->startsAt == fridayEvening);

    SECTION("with nobody in it") {
        sim.run(60s);
        CHECK(sim.storedCup->note == "fewer than two players signed up");
    }
    SECTION("not again after it was cancelled") {
        REQUIRE(sim.server().cups().cancel("holiday"));
        sim.run(1s);
        sim.restartServer(true);
        sim.run(5s);
    }
    CHECK(sim.storedCup->id == 1);
    CHECK(sim.storedCup->stage == CupStage::Cancelled);
    sim.setDate(fridayEvening + 7 * 24 * 3600 - 10);
    sim.run(1s);
    CHECK(sim.storedCup->id == 2);
}

TEST_CASE("One address cannot fill a cup and keep others out, nor pass for another entrant, nor stay once banned") {
    NetworkSimulation sim(seed(), {});
    server::CupDirector& cups = sim.server().cups();
    REQUIRE(cups.open({}, 60));
    for (int number = 0; number < protocol::maxCupEntrants; ++number) {
        REQUIRE(cups.signUp({std::to_string(number), "Ada"}, ipV4(192, 0, 2, 7)));
    }
    CHECK(cups.cup()->entrants.at(1).name == "Ada 2");
    CHECK(cups.signUp({"more", "Mal"}, ipV4(192, 0, 2, 7)).error().message == "the cup is full");
    CHECK(cups.signUp({"other", "Ben"}, ipV4(192, 0, 2, 8)));
    CHECK(cups.cup()->seedOf("other") == protocol::maxCupEntrants);
    CHECK(cups.cup()->seedOf("0") == 1);

    sim.server().enforce({.bans = {{"0"}}});
    CHECK(cups.cup()->seedOf("0") == 0);
}

} // namespace mazerace::test
