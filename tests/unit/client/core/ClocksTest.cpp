#include "client/core/match/Clocks.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace::client {

TEST_CASE("an input clock that the server has overtaken gets ahead again, with no report to go by") {
    const Tick burst = GENERATE(10, 30, 200);
    const Time start;
    InputClock clock(0, {}, start);
    constexpr Tick ticks = 3 * ticksPerSecond;
    for (Tick tick = 1; tick <= ticks; ++tick) {
        clock.advance(start + ticksToDuration(tick), burst + tick, 0);
    }
    CHECK(clock.reading() > burst + ticks);
    CHECK(clock.reading() < burst + ticks + 6);
}

} // namespace mazerace::client
