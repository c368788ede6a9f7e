#include "server/router/MapperQueue.hpp"

#include "tests/support/Catch.hpp"

#include <future>

namespace mazerace::server {
namespace {

bool endsWithin(const std::future<void>& waiter, Duration time) {
    return waiter.wait_for(time) == std::future_status::ready;
}

} // namespace

TEST_CASE("A mapper waits for the earlier one on its port, and for no other") {
    MapperQueue queue;
    std::stop_source stop;
    const auto old = queue.join(7460, {});
    const auto turnOf = [&](MapperQueue::Place place) {
        return std::async(std::launch::async, [&queue, place] { queue.awaitTurn(place); });
    };
    const std::future<void> again = turnOf(queue.join(7460, stop.get_token()));
    const std::future<void> third = turnOf(queue.join(7460, stop.get_token()));
    const std::future<void> elsewhere = turnOf(queue.join(7461, stop.get_token()));
    CHECK(endsWithin(elsewhere, 30s));
    CHECK_FALSE(endsWithin(again, 20ms));

    queue.leave(old);
    CHECK(endsWithin(again, 30s));
    CHECK_FALSE(endsWithin(third, 20ms));

    stop.request_stop();
    CHECK(endsWithin(third, 30s));
}

TEST_CASE("Waiting for removals ends with the stopped mappers, or with the patience") {
    MapperQueue queue;
    std::stop_source stop;
    queue.join(7461, {});
    const auto removing = queue.join(7460, stop.get_token());
    stop.request_stop();
    const auto waitUpTo = [&](Duration patience) {
        return std::async(std::launch::async, [&queue, patience] { queue.awaitStopped(patience); });
    };
    const std::future<void> patient = waitUpTo(60s);
    CHECK(endsWithin(waitUpTo(20ms), 30s));
    CHECK_FALSE(endsWithin(patient, 20ms));

    queue.leave(removing);
    CHECK(endsWithin(patient, 30s));
}

} // namespace mazerace::server
