#include "server/host/SocketReadInterval.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace::server {

TEST_CASE("A host reads before its socket is half full, stays ready for bursts, and stops sleeping after a loss") {
    SocketReadInterval pace(200);
    Time now{1h};
    std::int64_t received = 0;
    const auto pauseAfter = [&](int ticks, int datagramsEach, std::int64_t dropped = 0) {
        for (; ticks > 0; --ticks) {
            pace.observe(received += datagramsEach, dropped, now += 20ms);
        }
        return pace.pause();
    };
    CHECK(pauseAfter(100, 10) > 150ms);
    CHECK(std::chrono::abs(pauseAfter(1, 500).value() - 4ms) < 10us);
    CHECK(pauseAfter(1, 0).value() < 5ms);
    CHECK(pauseAfter(1, 100'000) == SocketReadInterval::shortestPause);
    CHECK(pauseAfter(200, 10) > 150ms);
    CHECK_FALSE(pauseAfter(249, 10, 7).has_value());
    CHECK(pauseAfter(2, 10, 7) > 150ms);
}

} // namespace mazerace::server
