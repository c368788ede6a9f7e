#include "common/net/FaultyLink.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <set>

namespace mazerace::net {
namespace {

Datagram numbered(int number) {
    return {{.port = static_cast<std::uint16_t>(number)}, {}};
}

} // namespace

TEST_CASE("A link without faults keeps order and adds only its delay") {
    FaultyLink link({.delay = 30ms}, Random(test::seed(), "link"));
    CHECK_FALSE(link.nextDue());
    for (int number = 0; number < 100; ++number) {
        link.push(numbered(number), Time{1s});
    }
    CHECK(link.nextDue() == Time{1030ms});
    CHECK_FALSE(link.poll(Time{1029ms}));
    for (std::uint16_t number = 0; number < 100; ++number) {
        REQUIRE(link.poll(Time{1030ms}).value().address.port == number);
    }
}

TEST_CASE("A faulty link loses and repeats and delays as much as it is told") {
    CAPTURE(test::seed());
    FaultyLink link({50ms, 20ms, 0.2, 0.1}, Random(test::seed(), "link"));
    for (int number = 0; number < 10000; ++number) {
        link.push(numbered(number), Time{});
    }
    CHECK(std::chrono::abs(*link.nextDue() - Time{30ms}) < 1ms);
    std::set<int> distinct;
    int arrivals = 0;
    Time last{};
    for (; link.nextDue(); ++arrivals) {
        last = *link.nextDue();
        distinct.insert(link.poll(last).value().address.port);
    }
    CHECK(std::chrono::abs(last - Time{70ms}) < 1ms);
    CHECK(std::abs(static_cast<int>(distinct.size()) - 8000) < 200);
    CHECK(std::abs(arrivals - static_cast<int>(distinct.size()) - 800) < 130);
}

TEST_CASE("A faulty link holds only so much") {
    FaultyLink link({}, Random(test::seed(), "link"));
    for (std::size_t count = 0; count < FaultyLink::maxQueuedDatagrams + 10; ++count) {
        link.push({}, Time{});
    }
    std::size_t held = 0;
    while (link.poll(Time{})) {
        ++held;
    }
    CHECK(held == FaultyLink::maxQueuedDatagrams);
}

} // namespace mazerace::net
