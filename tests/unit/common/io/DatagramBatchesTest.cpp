#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "common/io/threads/BackgroundThreads.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/common/io/Sink.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace mazerace::io {

TEST_CASE("Many datagrams arrive whole and in order, in batches or without, past one that cannot be sent") {
    const bool batching = GENERATE(true, false);
    const bool senderIsV4 = GENERATE(true, false);
    CAPTURE(batching, senderIsV4);
    Sink sink;
    UdpSocket sender =
        senderIsV4 ? UdpSocket::listen(sink.loop, {ownV4}, [](const Address&, ByteView) {}).value() : sink.client();
    if (!batching) {
        sink.socket.stopBatching();
        sender.stopBatching();
    }
    std::vector<Datagram> datagrams;
    std::vector<Bytes> expected;
    for (std::uint8_t number = 0; number < 70; ++number) {
        expected.emplace_back(number == 33 ? UdpSocket::maxDatagramBytes : number, number);
        datagrams.push_back({sink.address(), expected.back()});
    }
    datagrams.insert(datagrams.begin() + 50, {sink.address(), Bytes(UdpSocket::maxDatagramBytes + 1)});
    datagrams.insert(datagrams.begin() + 5, Datagram{{ownV4, 0}, {1}});
    sender.send(datagrams);

    REQUIRE(sink.until([&] { return sink.heard.size() >= expected.size(); }));
    CHECK(std::ranges::equal(sink.heard, expected, {}, &Datagram::bytes));
    CHECK(sink.heard.back().address == Address{ownV4, sender.port()});
    CHECK(sender.drops().out == 1);
    CHECK(sink.socket.drops().in == 0);
}

TEST_CASE("A slow background task holds up no other, and reports come only when they are collected") {
    std::promise<void> release;
    std::promise<void> quickDone;
    std::vector<std::string> reports;
    BackgroundThreads background(2);
    background.post([&] { release.get_future().wait(); }, [&] { reports.emplace_back("slow"); });
    background.post([&] { quickDone.set_value(); }, [&] { reports.emplace_back("quick"); });
    quickDone.get_future().wait();
    CHECK(reports.empty());
    for (const std::size_t count : {1U, 2U}) {
        while (reports.size() < count) {
            background.collect();
        }
        if (count == 1) {
            release.set_value();
        }
    }
    CHECK(reports == std::vector<std::string>{"quick", "slow"});
}

TEST_CASE("Background tasks begin one in each window that has closed, and all in one that is open") {
    BackgroundThreads background(2);
    int ended = 0;
    const auto endedAfter = [&](Time deadline, int expected) {
        background.allowUntil(deadline);
        while (ended < expected) {
            background.collect();
        }
        return ended;
    };
    std::atomic<int> begun = 0;
    background.allowUntil({});
    for (int task = 0; task < 9; ++task) {
        background.post([&] { ++begun; }, [&] { ++ended; });
    }
    for (int window = 1; window <= 3; ++window) {
        CHECK(endedAfter({}, window) == window);
        CHECK(begun == window);
    }
    CHECK(endedAfter(Time::max(), 9) == 9);
}

TEST_CASE("A background task begins beside another only once that has run for long") {
    std::promise<Time> second;
    const std::shared_future<Time> secondBegan = second.get_future().share();
    BackgroundThreads background(2);
    background.allowUntil({});
    const Time start = now();
    background.post([&] { secondBegan.wait(); }, [] {});
    background.post([&] { second.set_value(now()); }, [] {});
    while (secondBegan.wait_for(1ms) != std::future_status::ready) {
        background.allowUntil(Time::max());
    }
    CHECK(secondBegan.get() - start >= BackgroundThreads::longTask);
}

} // namespace mazerace::io
