// A UDP socket that never blocks. Its handler runs inside the loop's runUntil(), and may send, or destroy any
// socket, its own included. A socket belongs to its loop's thread, and must be destroyed before the loop is.
#pragma once

#include "common/base/Datagram.hpp"
#include "common/base/Result.hpp"
#include "common/io/threads/EventLoop.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

namespace mazerace::io {

class UdpSocket {
public:
    /// Anything longer is dropped on arrival.
    static constexpr std::size_t maxDatagramBytes = 1200;

    /// The bytes last only as long as the call.
    using Handler = std::function<void(const Address& from, ByteView datagram)>;

    /// A server's socket. The all-zero IP address means every interface, IPv4 and IPv6; port 0 means any free one.
    /// What is sent to a handler's `from` leaves from the address that the peer sent to, or its firewall would drop it.
    static Result<UdpSocket> listen(EventLoop& loop, const Address& local, Handler handler);

    /// A client's socket, on any free port, that reaches both IPv4 and IPv6.
    static Result<UdpSocket> open(EventLoop& loop, Handler handler);

    /// The same, but its handler runs only inside read(). With thousands of busy sockets, that costs less.
    static Result<UdpSocket> openPolled(EventLoop& loop, Handler handler);
    void read();

    UdpSocket(UdpSocket&&) = default;
    UdpSocket& operator=(UdpSocket&&) = default;

    std::uint16_t port() const;

    /// Without this, what is sent to a broadcast address is lost.
    void allowBroadcasts();

    /// A datagram that cannot be sent is lost, as it might have been on the way.
    void send(const Address& to, ByteView datagram);
    void send(std::span<const Datagram> datagrams);

    /// May be shown each datagram shortly before the handler is, to fetch what that will need. It must change nothing.
    void previewWith(std::function<void(ByteView datagram)> previewer);

    /// After the first, the second tells a handler how long its datagram lay unread, or zero if the system does not
    /// say.
    void stampArrivals();
    Duration waited() const;

    /// About how many small datagrams can wait to be read.
    std::size_t capacity() const;

    /// Datagrams that this machine has lost, mostly to a full buffer.
    struct Drops {
        std::int64_t in = 0;
        std::int64_t out = 0;
    };
    Drops drops();

    /// Makes a system call for each datagram, as on a system that has no batches, so that tests can try that here.
    void stopBatching();

private:
    class State;
    explicit UdpSocket(std::shared_ptr<State> state);

    std::shared_ptr<State> m_state;
};

} // namespace mazerace::io
