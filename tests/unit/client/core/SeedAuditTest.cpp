#include "client/core/match/SeedAudit.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::client {

TEST_CASE("The seed audit passes an honest server, and names each way of cheating") {
    CAPTURE(test::seed());
    const Mode& race = *findMode("race");
    const MatchOptions played{.seed = test::seed(), .floors = 2, .mazeCells = 5};
    protocol::Results told{.match = 4,
                           .matchOver = true,
                           .options = played,
                           .salt = {1, 2, 3},
                           .rulesVersion = race.traits().rulesVersion};
    Digest promise = protocol::seedCommitment(told.salt, played.seed);
    std::vector<PixelMask> shown = wallsOf(race, played, 2);
    SeedCheck expected = SeedCheck::Passed;

    bool overlooked = false;
    SECTION("honest") {}
    SECTION("a seed that was picked afterwards") {
        told.options.seed += "x";
        expected = SeedCheck::WrongHash;
    }
    SECTION("a promise that was kept, of a seed that was not used") {
        told.options.seed += "x";
        promise = protocol::seedCommitment(told.salt, told.options.seed);
        expected = SeedCheck::WrongWalls;
    }
    SECTION("one pixel of one wall") {
        TileShape shape = shown[2].shape({3, 3});
        shape[8] ^= 1U;
        shown[2].setShape({3, 3}, shape);
        expected = SeedCheck::WrongWalls;
    }
    SECTION("a map") {
        told.options.map = MapChoice{"garden"};
        expected = SeedCheck::HashOnly;
    }
    SECTION("walls that were said to be a map's") {
        overlooked = true;
        expected = SeedCheck::HashOnly;
    }
    SECTION("a later release's rules") {
        ++told.rulesVersion;
        expected = SeedCheck::HashOnly;
    }

    SeedAudit audit(Random(test::seed(), "audit"));
    audit.announce({.match = 4, .seedCommitment = promise});
    audit.announce({.match = 4, .seedCommitment = protocol::seedCommitment(told.salt, told.options.seed)}); // Too late.
    for (int again = 0; again < 2; ++again) {
        forEachTile({6, 6}, [&](Tile tile) { audit.see(4, 2, 2, shown[2].size(), {tile, shown[2].shape(tile)}); });
    }
    if (overlooked) {
        audit.overlook(4);
    }
    CHECK(audit.outcome(4) == SeedCheck::Pending);
    audit.reveal(told);
    audit.work();
    audit.work();
    CHECK(audit.outcome(4) == expected);
}

} // namespace mazerace::client
