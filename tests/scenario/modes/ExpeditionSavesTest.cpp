#include "common/io/files/Files.hpp"
#include "server/storage/SaveStore.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/ExpeditionArena.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::test {
namespace {

using News = replay::RunUpdate::Kind;

replay::Save sampleSave() {
    const Result<replay::Save> save = storage::readSave(MAZERACE_SAMPLES "/expedition-1.save");
    if (!save) {
        FAIL(save.error().message);
    }
    return *save;
}

replay::Save saveInFight(const std::string& seedText) {
    server::Match match = botMatch(shortExpedition(seedText), {});
    match.allowSaves();
    match.addBot({"Zoë"}, std::make_unique<NotingBrain>("expedition"));
    match.addBot({"Bot Ash", 1}, bots::Skill::Expert);
    for (const World& world = match.world();
         !world.over && (world.stage.floor < 3 || !world.task || world.table<Bolt>().empty());) {
        match.step();
    }
    return match.save();
}

} // namespace

TEST_CASE("Saving and resuming, at ticks of every kind, gives the same run and one replay of all of it") {
    CAPTURE(seed());
    auto inputs = std::make_shared<std::vector<Input>>();
    server::Match straight = botMatch(shortExpedition(seed()), {});
    straight.addBot({"Ada"}, std::make_unique<NotingBrain>("expedition", inputs));
    std::set<Tick> stops;
    Random random(seed(), "stops");
    while (!straight.world().over) {
        const Events events = straight.step();
        const World& world = straight.world();
        const bool milestone = std::ranges::any_of(events, [](const Event& event) {
            return event.kind == event::floorStarted || event.kind == event::floorEnded;
        });
        const bool lively = world.task && (!world.table<Bolt>().empty() || !world.table<Web>().empty());
        if (milestone || world.tick == world.stage.startsAt ||
            world.tick == world.stage.endsAt + world.tuning.intermissionTicks - 1 ||
            random.below(lively ? 100 : 1500) == 0) {
            stops.insert({world.tick, world.tick + random.between(0, 1)});
        }
    }
    REQUIRE(straight.world().stage.floor == 3);

    Bytes entries;
    const std::unique_ptr<server::Match> match = playWithStops(shortExpedition(seed()), *inputs, stops, entries);
    REQUIRE(match);
    CHECK(hashOf(match->world()) == hashOf(straight.world()));
    match->end(replay::Ending::Finished);
    collectEntries(*match, entries);
    const replay::Verdict verdict = verdictOn(entries);
    CHECK(verdict.reason.empty());
    CHECK(verdict.tick == straight.world().tick);
}

TEST_CASE("A solo run is saved at the chest and on quitting, resumes with its bots and its map, and goes once won") {
    CAPTURE(seed());
    server::ServerConfig config{.room = {.match = shortExpedition(seed()), .bots = 1, .botSkill = bots::Skill::Expert}};
    config.room.match.floors = 2;
    std::optional<replay::Save> kept;
    std::vector<News> told;
    config.room.keepRun = [&](const replay::RunUpdate& news) {
        told.push_back(news.kind);
        kept = news.save != nullptr ? std::optional(replay::decodeSave(replay::encodeSave(*news.save)).value())
                                    : std::nullopt;
    };

    NetworkSimulation first(seed(), config);
    const Player& before = first.join("Ada");
    REQUIRE(first.runUntil([&] { return kept.has_value(); }, 10min));
    CHECK(kept->world.scores.at(0).finishedAt == kept->world.tick);
    REQUIRE(first.runUntil(
        [&] { return before.view().stage.floor == 2 && before.view().tick > before.view().stage.startsAt + 400; },
        2min));
    const std::string hash = hashOf(first.world());
    const int tilesKnown = before.client->match()->atlas().tileCount();
    first.server().shutDown();
    REQUIRE(hashOf(kept->world) == hash);

    config.room.resumedRun = std::make_shared<const replay::Save>(*kept);
    NetworkSimulation second(seed(1), config);
    const Player& after = second.join("Another name");
    REQUIRE(second.runUntil([&] { return after.racing(); }));
    CHECK(after.view().own.get<Fighter>()->kit == kept->world.table<Fighter>().at(0).kit);
    CHECK(after.view().scores.size() == 2);
    second.run(1s);
    CHECK(after.client->match()->atlas().tileCount() > tilesKnown / 2);
    REQUIRE(second.runMatch());
    CHECK(told == std::vector{News::Checkpoint, News::PutAside, News::Checkpoint, News::Won});
    CHECK(verdictOn(second.replayEntries.at(1)).reason.empty());
}

TEST_CASE("The sample save opens whole, and plays on") {
    if (const char* fresh = std::getenv("MAZERACE_WRITE_SAVE")) {
        REQUIRE(io::writeFile(fresh, asText(replay::encodeSave(saveInFight("sample")))));
    }
    const replay::Save save = sampleSave();
    CHECK(stateHashOf(save.world) == "a6654d0863126811");
    CHECK(save.seats.at(0).who.name == "Zoë");
    CHECK(save.seats.at(1).skill == "expert");
    CHECK_FALSE(save.world.secrets.read<RouteRequests>().requests.empty());
    CHECK(verdictOn(save.recording.entries).kind != replay::Verdict::Kind::Differs);
    server::Match match(save, 1);
    playUntil(match, event::floorEnded);
    CHECK(match.world().scores.at(1).finishedAt);
}

TEST_CASE("A damaged save is named with its cause and left as it is, and no other run replaces it") {
    CAPTURE(seed());
    const ScratchFolder folder;
    replay::Save save = sampleSave();
    CHECK(storage::listSaves(folder.path()).empty());
    REQUIRE(storage::SaveSlot(folder.path()).keep({News::PutAside, &save}));
    const std::filesystem::path file = storage::listSaves(folder.path()).at(0);
    const std::string whole = io::readFile(file, replay::maxSaveBytes).value();

    Random random(seed(), "damage");
    std::string flipped = whole;
    flipped.at(whole.size() / 2) ^= 4;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"PK", "does not begin like"},
        {"mazerace-save 99\n", "newer Mazerace"},
        {whole.substr(0, static_cast<std::size_t>(random.between(40, static_cast<int>(whole.size()) - 1))), "damaged"},
        {flipped, "damaged"}};
    for (const auto& [content, cause] : cases) {
        REQUIRE(io::writeFile(file, content));
        const std::string message = storage::readSave(file).error().message;
        CAPTURE(message);
        CHECK(message.find(cause) != std::string::npos);
        CHECK(message.find(file.string()) != std::string::npos);
    }

    ++save.salt.front();
    storage::SaveSlot other(folder.path());
    REQUIRE(other.keep({News::PutAside, &save}));
    REQUIRE(other.keep({News::PutAside, &save}));
    CHECK(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}) == 2);
    REQUIRE(other.keep({News::Won}));
    CHECK(storage::listSaves(folder.path()) == std::vector{file});
    CHECK((io::readFile(file, replay::maxSaveBytes).value() == flipped));
}

TEST_CASE("A run that is lost goes back to its last chest, or is forgotten if it reached none") {
    const ScratchFolder folder;
    replay::Save save = sampleSave();
    const Tick atChest = save.world.tick;
    storage::SaveSlot slot(folder.path());
    REQUIRE(slot.keep({News::PutAside, &save}));
    REQUIRE(slot.keep({News::Lost}));
    CHECK(storage::listSaves(folder.path()).empty());

    REQUIRE(slot.keep({News::Checkpoint, &save}));
    ++save.world.tick;
    REQUIRE(slot.keep({News::PutAside, &save}));
    const std::filesystem::path file = storage::listSaves(folder.path()).at(0);
    storage::SaveSlot resumed(folder.path());
    resumed.adopt(file, storage::readSave(file).value());
    REQUIRE(resumed.keep({News::Lost}));
    CHECK(storage::readSave(file).value().world.tick == atChest);

    resumed.adopt(file, save);
    REQUIRE(resumed.keep({News::Won}));
    CHECK(std::filesystem::is_empty(file.parent_path()));
}

TEST_CASE("A save whose world does not hold together is refused") {
    replay::Save save = sampleSave();
    const std::vector<std::function<void(World&)>> faults{
        [](World& world) { world.transforms.at(0).position = {}; },
        [](World& world) { world.transforms.erase(world.table<Enemy>().begin()->id); },
        [](World& world) { world.table<Enemy>().begin()->component.kind = kind::coin; },
        [](World& world) { world.table<Enemy>().begin()->component.attack = static_cast<Attack>(200); },
        [](World& world) { world.table<Fighter>().erase(1); },
        [](World& world) { world.table<Fighter>().at(0).gun.pellets = 100'000; },
        [](World& world) { world.table<Enemy>().begin()->component.health = 3'000'000; },
        [](World& world) { world.table<Item>().set(world.table<Enemy>().begin()->id, {}); },
        [](World& world) { world.stage.floorCount = 0; },
        [](World& world) { world.nextId = maxSeats; }};
    for (const World sound = save.world; const auto& spoil : faults) {
        save.world = sound;
        spoil(save.world);
        CHECK_FALSE(replay::decodeSave(replay::encodeSave(save)));
    }
}

} // namespace mazerace::test
