#include "common/io/process/Display.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"

namespace mazerace::io {

TEST_CASE("No display opens if DISPLAY is empty or unset") {
    const test::ScopedVariable empty("DISPLAY", "");
    CHECK_FALSE(displayOpens());
    const test::ScopedVariable unset("DISPLAY", std::nullopt);
    CHECK_FALSE(displayOpens());
}

} // namespace mazerace::io
