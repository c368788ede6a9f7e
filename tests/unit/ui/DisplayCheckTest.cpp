#include "common/io/DisplayCheck.hpp"

#include "tests/support/Catch.hpp"
#include "tests/unit/io/Variable.hpp"

namespace mazerace::io {

TEST_CASE("No display opens if DISPLAY is empty or unset") {
    const test::Variable empty("DISPLAY", "");
    CHECK_FALSE(displayOpens());
    const test::Variable unset("DISPLAY", std::nullopt);
    CHECK_FALSE(displayOpens());
}

} // namespace mazerace::io
