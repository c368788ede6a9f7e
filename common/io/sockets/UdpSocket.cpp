#include "common/io/sockets/UdpSocket.hpp"

#include "common/io/sockets/DatagramBatches.hpp"
#include "common/io/sockets/Endpoints.hpp"
#include "common/io/sockets/SocketCalls.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/core.h>

#include <array>
#include <utility>

namespace mazerace::io {
namespace {

using asio::ip::udp;

/// One wake-up serves many datagrams, but not so many that other sockets or the deadline wait for long.
constexpr std::size_t datagramsPerWakeUp = 64;
static_assert(batches::mostBytes == UdpSocket::maxDatagramBytes);

/// Room for several thousand datagrams. Linux grants at most net.core.rmem_max and net.core.wmem_max.
constexpr int serverBufferBytes = 4 * 1024 * 1024;

} // namespace

/// The UdpSocket is its one owner. A wait holds only a weak pointer, so it finds out if the socket has gone.
class UdpSocket::State : public std::enable_shared_from_this<State> {
public:
    State(asio::io_context& context, Handler handler) : m_socket(context), m_handler(std::move(handler)) {}

    enum class Role { Client, Server };

    asio::error_code start(const Address& local, Role role) {
        try {
            bind(local, role);
        } catch (const asio::system_error& failed) {
            return failed.code();
        }
        return {};
    }

    void enlargeBuffers() {
        asio::error_code ignored; // Small buffers still work.
        m_socket.set_option(udp::socket::receive_buffer_size(serverBufferBytes), ignored);
        m_socket.set_option(udp::socket::send_buffer_size(serverBufferBytes), ignored);
    }

    void allowBroadcasts() {
        asio::error_code ignored;
        m_socket.set_option(udp::socket::broadcast(true), ignored);
    }

    std::uint16_t port() const { return m_socket.local_endpoint().port(); }

    void send(const Address& to, ByteView datagram) {
        if (to.local == IpAddress{}) {
            sendOne(to, datagram);
        } else { // Asio cannot choose a source.
            send(std::array{Datagram{to, Bytes(datagram.begin(), datagram.end())}});
        }
    }

    void send(std::span<const Datagram> datagrams) {
        const std::optional<std::size_t> refused =
            m_batching ? batches::send(number(), m_protocol == udp::v4(), datagrams) : std::nullopt;
        if (refused) {
            m_drops.out += static_cast<std::int64_t>(*refused);
            return;
        }
        for (const Datagram& datagram : datagrams) {
            sendOne(datagram.address, datagram.bytes);
        }
    }

    std::size_t capacity() const {
        constexpr std::size_t bytesCharged = 1024; // For each one, with the kernel's own records.
        udp::socket::receive_buffer_size size;
        asio::error_code ignored;
        m_socket.get_option(size, ignored);
        return static_cast<std::size_t>(size.value()) / bytesCharged;
    }

    void previewWith(batches::Previewer previewer) { m_previewer = std::move(previewer); }
    void stampArrivals() { batches::stampArrivals(number()); }
    Duration waited() const { return m_waited; }
    void stopBatching() { m_batching = false; }

    Drops drops() {
        m_drops.in += batches::overflowCount(number()) - static_cast<std::uint32_t>(m_drops.in);
        return m_drops;
    }

    void awaitDatagrams() {
        m_socket.async_wait(udp::socket::wait_read, [weak = weak_from_this()](asio::error_code) {
            drain(weak);
            if (const std::shared_ptr<State> self = weak.lock()) {
                self->awaitDatagrams();
            }
        });
    }

    static void drain(const std::weak_ptr<State>& weak) {
        const std::shared_ptr<State> self = weak.lock();
        if (!self) {
            return;
        }
        // If the handler destroys the UdpSocket, this is left as the only owner.
        const auto wanted = [&] { return self.use_count() > 1; };
        const batches::Receiver deliver = [&](const Address& from, ByteView bytes, Duration waited) {
            if (wanted()) {
                self->m_waited = waited;
                self->m_handler(from, bytes);
            }
        };
        for (std::size_t count = 0; count < datagramsPerWakeUp && wanted(); count += batches::mostDatagrams) {
            if (self->receiveBatch(deliver) < batches::mostDatagrams) {
                break;
            }
        }
    }

private:
    int number() { return numberOf(m_socket.native_handle()); }

    void bind(Address local, Role role) {
        local = bindable(local);
        m_protocol = isV4(local.ip) ? udp::v4() : udp::v6();
        m_socket.open(m_protocol);
        if (m_protocol == udp::v6()) {
            m_socket.set_option(asio::ip::v6_only(false));
        }
        if (role == Role::Server && (local.ip == IpAddress{} || local.ip == ipV4(0, 0, 0, 0))) {
            batches::reportLocalAddresses(number());
        }
        prepareUdpSocket(number());
        m_socket.non_blocking(true);
        m_socket.bind(endpointOf(local, m_protocol));
    }

    void sendOne(const Address& to, ByteView datagram) {
        asio::error_code error;
        m_socket.send_to(asio::buffer(datagram.data(), datagram.size()), endpointOf(to, m_protocol), 0, error);
        m_drops.out += error ? 1 : 0;
    }

    std::size_t receiveBatch(const batches::Receiver& deliver) {
        if (const auto count = m_batching ? batches::receive(number(), m_previewer, deliver) : std::nullopt) {
            return *count;
        }
        m_batching = false;
        std::size_t count = 0;
        while (count < batches::mostDatagrams && receiveOne(deliver)) {
            ++count;
        }
        return count;
    }

    /// False once nothing is waiting. Other errors are news of an earlier send, such as ICMP's "port unreachable".
    bool receiveOne(const batches::Receiver& deliver) {
        std::array<std::uint8_t, maxDatagramBytes + 1> buffer{}; // The spare byte shows that one was cut short.
        udp::endpoint from;
        asio::error_code error;
        const std::size_t size = m_socket.receive_from(asio::buffer(buffer), from, 0, error);
        if (!error && size <= maxDatagramBytes) {
            deliver(toAddress(from), ByteView(buffer).first(size), {});
        }
        return error != asio::error::would_block;
    }

    udp::socket m_socket;
    udp m_protocol = udp::v6();
    Handler m_handler;
    batches::Previewer m_previewer;
    bool m_batching = true;
    Duration m_waited{};
    Drops m_drops;
};

UdpSocket::UdpSocket(std::shared_ptr<State> state) : m_state(std::move(state)) {}

Result<UdpSocket> UdpSocket::listen(EventLoop& loop, const Address& local, Handler handler) {
    auto state = std::make_shared<State>(loop.context(), std::move(handler));
    if (const auto error = state->start(local, State::Role::Server)) {
        return failure(fmt::format("cannot listen on UDP port {}: {}", local.port, whyNotBound(error, local)));
    }
    state->enlargeBuffers();
    state->awaitDatagrams();
    return UdpSocket(std::move(state));
}

Result<UdpSocket> UdpSocket::open(EventLoop& loop, Handler handler) {
    return openPolled(loop, std::move(handler)).map([](UdpSocket socket) {
        socket.m_state->awaitDatagrams();
        return socket;
    });
}

Result<UdpSocket> UdpSocket::openPolled(EventLoop& loop, Handler handler) {
    auto state = std::make_shared<State>(loop.context(), std::move(handler));
    if (const auto error = state->start(Address{}, State::Role::Client)) {
        return failure(fmt::format("cannot open a UDP socket: {}", whyNotBound(error, Address{})));
    }
    return UdpSocket(std::move(state));
}

void UdpSocket::read() {
    State::drain(m_state);
}

std::uint16_t UdpSocket::port() const {
    return m_state->port();
}

void UdpSocket::allowBroadcasts() {
    m_state->allowBroadcasts();
}

void UdpSocket::send(const Address& to, ByteView datagram) {
    m_state->send(to, datagram);
}

void UdpSocket::send(std::span<const Datagram> datagrams) {
    m_state->send(datagrams);
}

void UdpSocket::previewWith(std::function<void(ByteView)> previewer) {
    m_state->previewWith(std::move(previewer));
}

void UdpSocket::stampArrivals() {
    m_state->stampArrivals();
}

Duration UdpSocket::waited() const {
    return m_state->waited();
}

std::size_t UdpSocket::capacity() const {
    return m_state->capacity();
}

UdpSocket::Drops UdpSocket::drops() {
    return m_state->drops();
}

void UdpSocket::stopBatching() {
    m_state->stopBatching();
}

} // namespace mazerace::io
