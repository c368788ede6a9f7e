#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {

TEST_CASE("A cup comes back as it was last saved, and its heats find their matches") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    community::Cup cup{.id = 1, .rules = {.name = "Friday", .heatSize = 2, .advance = 1}, .startsAt = 50};
    for (const char* name : {"Ada", "Ben", "Cy", "Di"}) {
        cup.entrants.push_back({test::identityOf(name), name, false, 1000});
    }
    community::drawRound(cup);
    cup.rounds[0].heats[0].room = "friday";
    cup.rounds[0].heats[1].room = "saturday";
    REQUIRE(database.cups().save(cup));
    const replay::MatchReport heat = test::reportOf({"Ada", "Di"});
    REQUIRE(test::save(database, heat, 0));
    CHECK_FALSE(database.cups().list({}, 1).value().at(0).rounds.at(0).heats.at(0).match);

    community::scoreRound(cup, std::array<std::optional<replay::MatchReport>, 2>{heat, std::nullopt});
    REQUIRE(database.cups().save(cup));
    REQUIRE(database.cups().save({.id = 2}));
    CHECK(database.cups().list({}, 10).value().at(0).id == 2);
    const auto [read, playerIds] = database.cups().listForPublic(2, 10).value().at(0);
    CHECK(community::tableOf(read) == community::tableOf(cup));
    CHECK(read.rounds.at(0).heats.at(0).match == 1);
    CHECK_FALSE(read.rounds.at(0).heats.at(1).match);
    CHECK(playerIds.size() == 2);
}

TEST_CASE("A draw has the ratings of the current season") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    REQUIRE(test::save(database, test::reportOf({"Ada", "Ben"}), 0));
    const std::array identities{test::identityOf("Ada"), test::identityOf("Cy")};
    CHECK(database.cups().ratings("race", identities).value() == std::map<std::string, int>{{identities[0], 1032}});
    REQUIRE(database.seasons().archive("Spring", 0));
    CHECK(database.cups().ratings("race", identities).value().empty());
}

} // namespace mazerace::storage
