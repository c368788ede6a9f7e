#include "common/io/process/System.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"

namespace mazerace::io {

using test::ScopedVariable;

TEST_CASE("Entropy is new each time") {
    const Digest first = entropy();
    CHECK(first != entropy());
}

TEST_CASE("An empty variable counts as unset") {
    const ScopedVariable set("DISPLAY", ":7");
    CHECK(environment("DISPLAY").value() == ":7");
    const ScopedVariable empty("DISPLAY", "");
    CHECK_FALSE(environment("DISPLAY"));
    const ScopedVariable unset("DISPLAY", std::nullopt);
    CHECK_FALSE(environment("DISPLAY"));
}

TEST_CASE("A program knows its own folder and its user") {
    CHECK(shareFolder().is_absolute());
    CHECK_FALSE(userName().empty());
}

} // namespace mazerace::io
