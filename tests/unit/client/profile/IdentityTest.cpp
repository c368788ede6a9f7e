#include "client/profile/Identity.hpp"

#include "common/io/files/Files.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::client {

TEST_CASE("An identity is made on first use and then kept") {
    const test::ScratchFolder scratch;
    const net::KeyPair first = loadIdentity(scratch / "ada").value();
    CHECK(loadIdentity(scratch / "ada").value().secret == first.secret);
    CHECK(loadIdentity(scratch / "bob").value().secret != first.secret);
}

TEST_CASE("A damaged identity is reported and left alone") {
    const test::ScratchFolder scratch;
    const auto path = scratch / "identity.key";
    REQUIRE(loadIdentity(scratch.path()));
    const std::string good = io::readFile(path, 1000).value();

    for (const std::string& damaged : {std::string(), good.substr(0, good.size() / 2), std::string("hello")}) {
        REQUIRE(io::writeFile(path, damaged));
        const auto identity = loadIdentity(scratch.path());
        REQUIRE_FALSE(identity);
        CHECK(test::contains(identity.error().message, path.string()));
        CHECK(test::contains(identity.error().message, "move it away"));
        CHECK(io::readFile(path, 1000).value() == damaged);
    }
}

} // namespace mazerace::client
