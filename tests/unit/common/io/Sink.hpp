#pragma once

#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"

#include <algorithm>

namespace mazerace::io {

constexpr IpAddress ownV4 = ipV4(127, 0, 0, 1);

/// A server's socket that keeps what it hears.
struct Sink {
    explicit Sink(const IpAddress& ip = ownV4)
        : socket(UdpSocket::listen(loop, {ip}, [this](const Address& from, ByteView bytes) {
                     heard.push_back({from, {bytes.begin(), bytes.end()}});
                     longestWait = std::max(longestWait, socket.waited());
                 }).value()) {}

    Address address() const { return {ownV4, socket.port()}; }
    UdpSocket client() {
        return UdpSocket::open(loop, [](const Address&, ByteView) {}).value();
    }

    bool until(const std::function<bool()>& done) {
        for (const Time giveUp = now() + 20s; !done() && now() < giveUp;) {
            loop.runUntil(now() + 1ms);
        }
        return done();
    }

    EventLoop loop;
    std::vector<Datagram> heard;
    Duration longestWait{};
    UdpSocket socket;
};

} // namespace mazerace::io
