#include "tests/support/Catch.hpp"
#include "tests/unit/common/io/Sink.hpp"

namespace mazerace::io {

TEST_CASE("Datagrams that find a socket full are counted") {
    Sink sink;
    UdpSocket sender = sink.client();
    const std::vector<Datagram> flood(4 * sink.socket.capacity(), {sink.address(), Bytes(UdpSocket::maxDatagramBytes)});
    sender.send(flood);
    const auto accountedFor = [&] { return std::ssize(sink.heard) + sink.socket.drops().in + sender.drops().out; };
    CHECK(sink.until([&] { return accountedFor() == std::ssize(flood); }));
    CHECK(sink.socket.drops().in > 0);
}

TEST_CASE("A socket tells how long a datagram lay unread") {
    Sink sink;
    UdpSocket sender = sink.client();
    sink.socket.stampArrivals();
    const Time start = now();
    // The system starts stamping a moment after it is asked to.
    CHECK(sink.until([&] {
        sender.send(sink.address(), asBytes("late"));
        sleepUntil(now() + 12ms);
        sink.loop.runUntil({});
        return sink.longestWait >= 10ms;
    }));
    CHECK(sink.longestWait <= now() - start + 1ms);
}

} // namespace mazerace::io
