#include "server/core/rooms/DailyMedals.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"

namespace mazerace::test {
namespace {

constexpr std::int64_t lastSecondOfADay = 1'773'532'799;
const std::string firstDate = "2026-03-14";

/// A server whose own rooms play something else, and a player who has asked it for the daily maze.
struct DailyVisit {
    explicit DailyVisit(server::Spectating spectating = server::Spectating::Delayed)
        : sim("daily", {.room = {.match = {.mode = "haunt", .seed = "chosen"},
                                 .minPlayers = 2,
                                 .fillTo = 4,
                                 .spectating = spectating,
                                 .unixTime = [this] { return clock; }}}),
          ada(sim.joinWith({.name = "Ada", .browse = true})) {
        sim.run(300ms);
        ada.client->request(protocol::PlayDaily{});
        sim.run(300ms);
    }

    client::DailyView daily() const { return ada.client->takeFrame().daily.value(); }

    /// As storage would.
    void answer(std::optional<replay::Ghost> ghost = {}) {
        sim.server().answerDaily(sim.server().directory().rooms().front().peers().at(0),
                                 {{daily().date}, std::move(ghost)});
        sim.run(100ms);
    }

    void start() {
        const int before = ada.client->matchesEntered();
        ada.client->request(protocol::PlayDaily{});
        REQUIRE(sim.runUntil([&] { return ada.client->matchesEntered() > before && ada.racing(); }, 10s));
    }

    /// Gives what the run was worth.
    std::vector<Feat> finish() {
        const std::size_t before = sim.reports.size();
        REQUIRE(sim.runUntil([&] { return sim.reports.size() > before; }, 10min));
        sim.run(300ms);
        return std::ranges::find(sim.reports.back().entrants, false, &replay::ReportedPlayer::bot)->feats;
    }

    std::int64_t clock = lastSecondOfADay;
    NetworkSimulation sim;
    Player& ada;
};

} // namespace

TEST_CASE("A daily run sets only its own time, on the day that it began, and no ghost cuts the next one short") {
    DailyVisit visit;
    CHECK(visit.daily().date == firstDate);
    visit.start();
    CHECK(visit.sim.match()->racerCount() == 1);
    ++visit.clock;
    const std::vector<Feat> feats = visit.finish();
    CHECK(feats ==
          std::vector{Feat{dailySeed(firstDate), Feat::Unit::Ticks, visit.daily().timeOf(dailyFloors).value()}});
    CHECK(visit.sim.reports.back().options == dailyOptions(firstDate));
    CHECK(visit.sim.reports.back().unratedBecause == "the daily maze can be learned");
    CHECK(visit.daily().date == "2026-03-15");

    Bytes file;
    appendChunk(file, visit.sim.replayEntries.begin()->second);
    const replay::Replay recorded = replay::Replay::read(file).value();
    CHECK(recorded.setup().options == dailyOptions(firstDate));
    --visit.clock;
    visit.sim.run(300ms);
    visit.answer(replay::ghostRaceOf(recorded, 0).value().ghosts.at(0));
    const Tick firstFloor = visit.daily().timeOf(1).value();
    visit.ada.inputSource = [](const View&, const auto&) { return Input{}; };
    visit.start();
    const Tick deadline = visit.sim.world().stage.endsAt;
    REQUIRE(visit.sim.runUntil([&] { return visit.sim.world().scores.at(1).finishedAt.has_value(); }));
    CHECK(visit.sim.match()->roster().racers.at(1).name == "Past Ada");
    CHECK(visit.sim.world().scores.at(1).finishedAt == visit.sim.world().stage.startsAt + firstFloor);
    CHECK(visit.sim.world().stage.endsAt == deadline);
}

TEST_CASE("A daily run that is restarted, or that misses a floor, sets nothing") {
    DailyVisit visit;
    visit.start();
    REQUIRE(visit.sim.runUntil([&] { return visit.ada.view().stage.floor == 2; }, 2min));
    visit.ada.inputSource = [](const View&, const auto&) { return Input{}; };
    visit.start();
    CHECK(visit.ada.view().stage.floor == 1);
    CHECK(visit.daily().floors.empty());
    CHECK(visit.sim.reports.at(0).entrants.at(0).feats.empty());

    REQUIRE(visit.sim.runUntil([&] { return visit.ada.view().stage.floor == 2; }, 2min));
    visit.ada.inputSource = nullptr;
    CHECK(visit.finish().empty());
    CHECK(visit.sim.reports.back().entrants.at(0).standing.floorsFinished > 0);
    CHECK_FALSE(visit.daily().timeOf(dailyFloors));
}

TEST_CASE("A daily run does not count where anyone may watch it live, and the player is told beforehand") {
    DailyVisit visit(server::Spectating::Open);
    visit.answer();
    CHECK(visit.daily().times.value().uncountedBecause == "anyone is free to watch live");
    visit.start();
    CHECK(visit.finish().empty());
    CHECK(visit.daily().timeOf(dailyFloors));
}

TEST_CASE("A room for the daily maze takes no options and no second racer") {
    DailyVisit visit;
    protocol::RoomOptions options = visit.ada.client->room().options;
    options.floors = 1;
    visit.ada.client->request(options);
    const Player& ben = visit.sim.joinWith({.name = "Ben", .room = visit.ada.client->room().room});
    visit.sim.run(1s);
    REQUIRE(visit.ada.last<protocol::Declined>() != nullptr);
    CHECK(visit.ada.client->room().options.floors == dailyFloors);
    CHECK(ben.client->link().refusal() == protocol::Refusal::Reason::Full);
}

TEST_CASE("Medals are in order, whichever bot was quickest") {
    CHECK(server::inMedalOrder({5000, 3000, 4000}) == Medals{3000, 4000, 5000});
    CHECK(server::inMedalOrder({3000, 3000, 3010}) == Medals{3000, 3060, 3120});
    const Medals medals = server::medalsOf(firstDate);
    CHECK(medals[0] > 0);
    CHECK(medals == server::inMedalOrder(medals));
    CHECK(medals != server::medalsOf("2026-03-15"));
}

} // namespace mazerace::test
