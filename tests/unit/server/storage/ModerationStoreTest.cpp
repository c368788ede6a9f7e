#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

std::vector<NumberedNote> eveningOf(const std::string& name, std::int64_t at) {
    const std::string identity = test::identityOf(name);
    return test::numbered(
        {community::Visit{at, identity, name, ipV4(192, 0, 2, 7)},
         community::Remark{at, identity, name, "friday", "some chatter"},
         community::Act{.at = at, .kind = "kick", .target = identity, .name = name, .reason = "rude"}});
}

} // namespace

TEST_CASE("A visitor is found by name, digits or address, and traced") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    ModerationStore& store = database.moderation();
    REQUIRE(store.add(eveningOf("Zoë", 100), 100));
    const std::string identity = test::identityOf("Zoë");
    CHECK(store.visitors("ZOË", {}).value().at(0).key == identity);
    CHECK(store.visitors(identity.substr(0, 4), {}).value().size() == 1);
    CHECK(store.visitors("?", ipV4(192, 0, 2, 7)).value().size() == 1);
    CHECK(store.visitors("%", ipV4(192, 0, 2, 8)).value().empty());
    CHECK(store.racers("ZOË").value().empty());
    REQUIRE(test::save(database, test::reportOf({"Zoë", "Émile"}), 0));
    CHECK(store.racers("ZOË").value().at(0).key == identity);
    CHECK(store.racers("ÉMILE").value().at(0).name == "Émile");
    REQUIRE(store.add(eveningOf("Zoë", 200), 200));
    CHECK(store.trace(identity).value().visits.size() == 1);
    CHECK(store.trace(identity).value().visits.at(0).at == 200);
    CHECK(store.trace(identity).value().chat.at(0).text == "some chatter");
    CHECK(store.acts(identity, false, 10).value().at(0).reason == "rude");
    CHECK(store.acts(identity, true, 10).value().empty());
}

TEST_CASE("Notes that are offered again are stored once, and others that are just like them are stored too") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    ModerationStore& store = database.moderation();
    const auto counts = [&] {
        return std::pair(store.trace(test::identityOf("Ada")).value().chat.size(),
                         store.acts("", false, 10).value().size());
    };
    const std::vector<NumberedNote> evening = eveningOf("Ada", 0);
    REQUIRE(store.add(std::span(evening).first(2), 0));
    REQUIRE(store.add(evening, 0));
    REQUIRE(store.add(std::span(evening).first(1), 0));
    REQUIRE(store.add(evening, 0));
    CHECK(counts() == std::pair<std::size_t, std::size_t>(1, 1));
    REQUIRE(store.add(eveningOf("Ada", 0), 0));
    CHECK(counts() == std::pair<std::size_t, std::size_t>(2, 2));
}

TEST_CASE("Visits, chat, bans and mutes go when they have had their time, and acts stay") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    const std::string identity = test::identityOf("Ada");
    constexpr std::int64_t end = ModerationStore::keptSeconds;
    REQUIRE(database.moderation().add(eveningOf("Ada", 0), 0));
    REQUIRE(database.mutes().add({.target = identity, .until = end}));
    REQUIRE(database.bans().add({.target = identity, .until = end}));
    REQUIRE(database.bans().add({.target = test::identityOf("Mal")}));

    for (const std::int64_t now : {end - 1, end}) {
        const std::size_t left = now < end ? 1 : 0;
        REQUIRE(database.moderation().add({}, now));
        CHECK(database.moderation().trace(identity).value().visits.size() == left);
        CHECK(database.moderation().trace(identity).value().chat.size() == left);
        CHECK(database.sanctions().value().mutes.size() == left);
        CHECK(database.sanctions().value().bans.size() == left + 1);
        CHECK(database.moderation().acts("", false, 10).value().size() == 1);
    }
}

TEST_CASE("A backup holds the acts, but no chat and no visitor's address") {
    const test::ScratchFolder folder;
    const test::ScratchFolder elsewhere;
    Database database = Database::open(folder.path()).value();
    REQUIRE(database.moderation().add(eveningOf("Ada", 0), 0));
    REQUIRE(database.backUp(elsewhere / databaseFileName));
    CHECK(test::isOnDisk(elsewhere.path(), "rude"));
    CHECK_FALSE(test::isOnDisk(elsewhere.path(), "some chatter"));
    CHECK_FALSE(test::isOnDisk(elsewhere.path(), toHex(ipV4(192, 0, 2, 7))));
}

} // namespace mazerace::storage
