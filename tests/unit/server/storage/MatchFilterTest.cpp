#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {

TEST_CASE("Filters combine, and neither they nor a leaderboard tell who was in a private room") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    replay::MatchReport hidden = test::reportOf({"Hermit", "Ada"});
    hidden.room.clear();
    hidden.roomKey = replay::roomKeyOf("K7M2P9QX");
    replay::MatchReport twoSeats = test::reportOf({"Ada", "Ada"});
    twoSeats.room = "monday";
    for (const auto& report : {test::reportOf({"Ada", "Ben"}), hidden, test::flightOf("Ben", 1), twoSeats}) {
        REQUIRE(test::save(database, report, 0));
    }
    using Ids = std::vector<StoredId>;
    const auto ids = [&](const MatchFilter& filter, int limit = 10) {
        Ids found;
        std::ranges::transform(database.results().find(filter, limit).value(), std::back_inserter(found),
                               &StoredMatch::id);
        return found;
    };
    const std::vector<StoredMatch> all = database.results().find({.after = 0}, 10).value();
    const std::string ada = all.at(0).players.at(0).playerId;
    const std::string hermit = all.at(1).players.at(0).playerId;
    CHECK(ada.size() == 2 * playerIdBytes);
    CHECK(all.at(3).players.at(1).playerId == ada);

    CHECK(ids({.room = "friday"}) == Ids{3, 1});
    CHECK(ids({.mode = "race"}) == Ids{4, 2, 1});
    CHECK(ids({.room = "friday", .mode = "race"}) == Ids{1});
    CHECK(ids({.after = 1}, 2) == Ids{2, 3});
    CHECK(ids({.before = 4, .after = 1}) == Ids{2, 3});
    CHECK(ids({.playerId = ada}) == Ids{4, 1});
    CHECK(ids({.after = 0, .room = "monday", .playerId = ada}) == Ids{4});
    CHECK(ids({.playerId = hermit}).empty());
    CHECK(ids({.roomKey = hidden.roomKey, .playerId = hermit}) == Ids{2});

    const Leaderboard board = database.records().leaderboard("race", 10).value();
    CHECK(board.records.ratings.at(0).name == "Private racer");
    CHECK(board.playerIds.at(0).empty());
    CHECK(board.playerIds.at(1) == ada);
}

TEST_CASE("A player's id is this database's own, and is in its backups") {
    const test::ScratchFolder folder;
    const test::ScratchFolder other;
    const test::ScratchFolder restored;
    const auto idAfterRace = [](const test::ScratchFolder& in) {
        Database database = Database::open(in.path()).value();
        REQUIRE(test::save(database, test::reportOf({"Ada"}), 0));
        return database.results().matches({}, 1).value().at(0).players.at(0).playerId;
    };
    const std::string id = idAfterRace(folder);
    REQUIRE(Database::openToRead(folder.path()).value().backUp(restored / databaseFileName));
    CHECK(idAfterRace(folder) == id);
    CHECK(idAfterRace(restored) == id);
    CHECK(idAfterRace(other) != id);
}

} // namespace mazerace::storage
