#include "common/io/threads/WorkerPool.hpp"

#include "tests/support/Catch.hpp"

#include <algorithm>
#include <atomic>

namespace mazerace::io {

TEST_CASE("Workers do each job once, list after list") {
    WorkerPool workers(GENERATE(1, 4));
    for (std::size_t count = 0; count < 200; ++count) {
        std::vector<int> done(count);
        workers.spread(count, [&](std::size_t index) { ++done[index]; });
        REQUIRE(done == std::vector(count, 1));
    }
}

TEST_CASE("Three workers really work at once") {
    WorkerPool workers(3);
    std::atomic<int> arrived = 0; // MinGW's std::latch can miss its last arrival.
    std::array<std::thread::id, 3> threads;
    workers.spread(3, [&](std::size_t index) {
        threads.at(index) = std::this_thread::get_id();
        for (++arrived; arrived < 3;) {
            std::this_thread::yield();
        }
    });
    CHECK(std::ranges::count(threads, threads[0]) == 1);
}

} // namespace mazerace::io
