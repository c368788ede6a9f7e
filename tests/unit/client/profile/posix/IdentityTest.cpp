#include "client/profile/Identity.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::client {

TEST_CASE("Only its owner may read an identity") {
    using std::filesystem::perms;
    const test::ScratchFolder scratch;
    REQUIRE(loadIdentity(scratch.path()));
    CHECK(std::filesystem::status(scratch / "identity.key").permissions() == (perms::owner_read | perms::owner_write));
}

} // namespace mazerace::client
