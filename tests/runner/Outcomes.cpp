// Each way in which a C++ test can end, for test_outcomes.py.

#include "tests/support/Catch.hpp"

namespace mazerace::test {

TEST_CASE("passes") {
    SUCCEED();
}

TEST_CASE("skips") {
    skip("the reason");
}

TEST_CASE("fails and skips") {
    FAIL_CHECK();
    skip("the reason");
}

TEST_CASE("fails as many times as the status of a skip") {
    for (int failure = 0; failure < MAZERACE_SKIP_STATUS; ++failure) {
        FAIL_CHECK();
    }
}

TEST_CASE("checks nothing") {}

} // namespace mazerace::test
