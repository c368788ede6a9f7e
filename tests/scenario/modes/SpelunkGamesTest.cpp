#include "common/io/files/Files.hpp"
#include "common/replay/GhostRace.hpp"
#include "server/storage/SaveStore.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/SpelunkFixture.hpp"

#include <fmt/core.h>

namespace mazerace::test {
namespace {

replay::Save saveInBossFight() {
    server::Match match = botMatch(spelunkOf("sample"), {});
    match.allowSaves();
    match.addBot({"Zoë"}, std::make_unique<NotingBrain>("spelunk"));
    match.addBot({"Bot Ash", 1}, bots::Skill::Expert);
    for (const World& world = match.world();
         !world.over && (world.table<Ship>().at(0).doorsPassed < 1 || world.table<Bolt>().size() < 12);) {
        match.step();
    }
    return match.save();
}

} // namespace

TEST_CASE("Experts get out on nine seeds of ten with enemies and on all without, and those replays verify",
          "[playthroughs]") {
    const auto [players, enemies] = GENERATE(std::pair(1U, true), std::pair(1U, false), std::pair(4U, true));
    int won = 0;
    int losses = 0;
    std::int64_t ticks = 0;
    for (int index = 0; index < gamesToPlay(); ++index) {
        CAPTURE(players, enemies, seed(index));
        server::Match match = botMatch(spelunkOf(seed(index), enemies), std::vector(players, bots::Skill::Expert));
        const replay::Replay recording = replay::Replay::read(record(match)).value();
        CHECK(replay::verify(recording).reason.empty());
        const std::vector<Standing> standings = spelunk::mode().matchStandings(match.world());
        if (std::ranges::all_of(standings,
                                [](const Standing& row) { return row.wonGame && row.ending == "escaped"; })) {
            ++won;
        } else {
            fmt::print("{} of {} did not all get out\n", players, seed(index));
        }
        losses += stunsIn(recording);
        ticks += standings.front().finishTicks.value_or(match.world().tick);
    }
    fmt::print("{} expert(s), enemies {}: all got out in {} of {} games, the first in {} s; {} ships lost\n", players,
               enemies ? "on" : "off", won, gamesToPlay(), ticks / gamesToPlay() / ticksPerSecond, losses);
    CHECK(won * 10 >= gamesToPlay() * (enemies ? 9 : 10));
}

TEST_CASE("Bots of one skill do not fly as one flock") {
    Tick gaps = 0;
    for (const char* name : {"s0", "s1", "s2"}) {
        server::Match match = botMatch(spelunkOf(name, false), std::vector(3, bots::Skill::Normal));
        playUntil(match, event::floorEnded);
        const std::vector<Standing> standings = spelunk::mode().matchStandings(match.world());
        gaps += standings.back().finishTicks.value() - standings.front().finishTicks.value();
    }
    CHECK(gaps > 12 * ticksPerSecond);
}

TEST_CASE("A flight that is saved and resumed, in fights and at doors, is the same flight with one replay") {
    CAPTURE(seed());
    auto inputs = std::make_shared<std::vector<Input>>();
    server::Match straight = botMatch(spelunkOf(seed()), {});
    straight.addBot({"Ada"}, std::make_unique<NotingBrain>("spelunk", inputs));
    std::set<Tick> stops;
    for (Random random(seed(), "stops"); !straight.world().over;) {
        const Events events = straight.step();
        if (std::ranges::count(events, event::checkpoint, &Event::kind) > 0 ||
            random.below(straight.world().table<Bolt>().empty() ? 3000 : 500) == 0) {
            stops.insert(straight.world().tick);
        }
    }
    REQUIRE(straight.world().scores.at(0).finishedAt);

    Bytes entries;
    const std::unique_ptr<server::Match> match = playWithStops(spelunkOf(seed()), *inputs, stops, entries);
    REQUIRE(match);
    CHECK(hashOf(match->world()) == hashOf(straight.world()));
    match->end(replay::Ending::Finished);
    collectEntries(*match, entries);
    CHECK(verdictOn(entries).reason.empty());
}

TEST_CASE("A solo flight is saved at each door, and its save goes once it is won") {
    CAPTURE(seed());
    using News = replay::RunUpdate::Kind;
    server::ServerConfig config{.room = {.match = spelunkOf(seed(), false)}};
    std::vector<std::pair<News, int>> told;
    config.room.keepRun = [&](const replay::RunUpdate& news) {
        told.emplace_back(news.kind, news.save != nullptr ? news.save->world.scores.at(0).coins : 0);
    };
    NetworkSimulation sim(seed(), config);
    sim.join("Ada");
    REQUIRE(sim.runMatch());
    CHECK(told == decltype(told){{News::Checkpoint, 1},
                                 {News::Checkpoint, 2},
                                 {News::Checkpoint, 3},
                                 {News::Checkpoint, 4},
                                 {News::Won, 0}});
}

TEST_CASE("The sample save of a flight opens whole and plays on, and one that does not hold together is refused") {
    if (const char* fresh = std::getenv("MAZERACE_WRITE_SAVE")) {
        REQUIRE(io::writeFile(fresh, asText(replay::encodeSave(saveInBossFight()))));
    }
    const auto [file, hash] =
        GENERATE(std::pair("/spelunk-1.save", "5271374b4612756a"), std::pair("/spelunk-2.save", "de27bc9f867b2f91"));
    replay::Save save = storage::readSave(std::string(MAZERACE_SAMPLES) + file).value();
    CHECK(stateHashOf(save.world) == hash);
    CHECK(verdictOn(save.recording.entries).kind != replay::Verdict::Kind::Differs);
    server::Match match(save, 1);
    playUntil(match, event::floorEnded);
    CHECK(match.world().scores.at(1).finishedAt);

    const std::vector<std::function<void(World&)>> faults{
        [](World& world) { world.table<Ship>().erase(1); },
        [](World& world) { world.table<Fighter>() = {}; },
        [](World& world) { world.table<Ship>().at(0).velocity.x = 1 << 27; },
        [](World& world) { world.table<Door>().begin()->component.halfWidthPixels = 1 << 20; },
        [](World& world) { world.transforms.at(world.table<Door>().begin()->id).position = {}; },
        [](World& world) { world.table<GuardPost>().begin()->component.prize = 5; },
        [](World& world) { world.table<Prize>().begin()->component.kind = kind::coin; }};
    for (const World sound = save.world; const auto& spoil : faults) {
        save.world = sound;
        spoil(save.world);
        CHECK_FALSE(replay::decodeSave(replay::encodeSave(save)));
    }
}

TEST_CASE("A flight without enemies can be raced as a ghost, and one with them cannot") {
    CAPTURE(seed());
    const bool enemies = GENERATE(false, true);
    MatchOptions options = spelunkOf(seed(), enemies);
    options.timeLimitSeconds = 10;
    server::Match first = botMatch(options, {bots::Skill::Expert});
    const Result<replay::GhostRace> race = replay::ghostRaceOf(replay::Replay::read(record(first)).value(), {});
    REQUIRE(race.has_value() == !enemies);
    if (race) {
        server::Match second = botMatch(race->options, {bots::Skill::Normal});
        second.addGhost({"Ghost"}, std::make_shared<const replay::Ghost>(race->ghosts.at(0)));
        playUntil(second, event::matchEnded);
        CHECK(second.world().transforms.at(1) == first.world().transforms.at(0));
    }
}

} // namespace mazerace::test
