// Windows lets nobody remove a database that is open.
#include "server/storage/SelfCheckingDatabase.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

Result<SavedMatch> saveWatched(SelfCheckingDatabase& watched, const std::string& name) {
    return watched.write([&](Database& database) { return test::save(database, test::reportOf({name}), 0); });
}

} // namespace

TEST_CASE("Of several connections to a removed database, one puts it back and the others follow") {
    const test::ScratchFolder folder;
    SelfCheckingDatabase first(Database::open(folder.path()).value());
    SelfCheckingDatabase second(Database::open(folder.path()).value());
    Database reader = Database::openToRead(folder.path()).value();
    REQUIRE(saveWatched(first, "Ada"));
    REQUIRE_FALSE(second.repair().value());

    std::filesystem::remove(folder / databaseFileName);
    CHECK_FALSE(saveWatched(second, "Nobody"));
    reader.reopenIfMoved();
    CHECK(reader.results().matches({}, 10).value().size() == 1);

    for (SelfCheckingDatabase* each : {&first, &second, &first}) {
        REQUIRE(each->repair());
        REQUIRE(saveWatched(*each, "Ben"));
    }
    reader.reopenIfMoved();
    CHECK(reader.results().matches({}, 10).value().size() == 4);
    CHECK_FALSE(std::filesystem::exists(folder / "mazerace.db.displaced"));
}

TEST_CASE("A write during which the database is removed does not count") {
    const test::ScratchFolder folder;
    SelfCheckingDatabase watched(Database::open(folder.path()).value());
    CHECK_FALSE(watched.write([&](Database& database) {
        std::filesystem::remove(folder / databaseFileName);
        return test::save(database, test::reportOf({"Ada"}), 0);
    }));
}

} // namespace mazerace::storage
