#include "common/io/TcpResponder.hpp"

#include "common/io/BindErrors.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <thread>

namespace mazerace::io {
namespace {

using asio::ip::tcp;

/// Closing a socket with unread bytes resets it, which can lose the answer. So the rest is read first, within reason.
constexpr std::size_t maxIgnoredBytes = 1 << 20;

constexpr Duration acceptRetryTime = 100ms;
constexpr Duration askAgainTime = 100ms;

IpAddress ipOf(const asio::ip::address& address) {
    return (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
        .to_bytes();
}

} // namespace

/// Lives for as long as a read or a write is under way.
class TcpResponder::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, const IpAddress& from, const Limits& limits, const Handler& handler,
               std::function<void()> onAnswer)
        : m_socket(std::move(socket)),
          m_timer(m_socket.get_executor()),
          m_from(from),
          m_limits(limits),
          m_handler(handler),
          m_onAnswer(std::move(onAnswer)) {}

    void start() {
        allow(m_limits.requestTime);
        readRequest();
    }

    void close() {
        asio::error_code ignored;
        m_socket.close(ignored);
    }

    bool isOpen() const { return m_socket.is_open(); }
    std::size_t heldBytes() const { return isOpen() ? m_answer.size() : 0; }
    IpAddress network() const { return networkOf(m_from); }

private:
    void allow(Duration time) {
        m_timer.expires_after(time);
        m_timer.async_wait([weak = weak_from_this()](asio::error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->timeUp();
            }
        });
    }

    void timeUp() {
        if (m_timer.expiry() > asio::steady_timer::clock_type::now()) {
            return; // It was set again while this call was queued.
        }
        if (m_answered || m_request.empty()) { // Browsers open spare connections, and expect no word on them.
            close();
            return;
        }
        asio::error_code ignored;
        m_socket.cancel(ignored);
        answer(Request::State::TooSlow);
    }

    void readRequest() {
        m_socket.async_read_some(asio::buffer(m_buffer),
                                 [self = shared_from_this()](asio::error_code error, std::size_t size) {
                                     if (!error && !self->m_answered) {
                                         self->take({self->m_buffer.data(), size});
                                     }
                                 });
    }

    void take(std::string_view bytes) {
        const std::size_t searchFrom = std::max<std::size_t>(m_request.size(), 2) - 2;
        m_request += bytes.substr(0, m_limits.requestBytes - m_request.size());
        if (m_request.find("\n\r\n", searchFrom) != std::string::npos ||
            m_request.find("\n\n", searchFrom) != std::string::npos) {
            answer(Request::State::Whole);
        } else if (m_request.size() == m_limits.requestBytes) {
            answer(Request::State::TooLong);
        } else {
            readRequest();
        }
    }

    void answer(Request::State state) {
        m_answered = true;
        ask({m_from, state, m_request}, asio::steady_timer::clock_type::now() + m_limits.handlerTime);
    }

    void ask(Request request, asio::steady_timer::time_point deadline) {
        request.mayWait = asio::steady_timer::clock_type::now() < deadline;
        if (std::optional<std::string> bytes = m_handler(request)) {
            send(std::move(*bytes));
        } else if (request.mayWait) {
            request.repeated = true;
            m_timer.expires_after(askAgainTime);
            m_timer.async_wait([self = shared_from_this(), request, deadline](asio::error_code /*cancelled*/) {
                if (self->isOpen()) {
                    self->ask(request, deadline);
                }
            });
        }
    }

    void send(std::string bytes) {
        m_answer = std::move(bytes);
        allow(m_limits.answerTime);
        asio::async_write(m_socket, asio::buffer(m_answer),
                          [self = shared_from_this()](asio::error_code error, std::size_t /*size*/) {
                              std::string().swap(self->m_answer);
                              if (!error) {
                                  self->m_socket.shutdown(tcp::socket::shutdown_send, error);
                                  self->ignoreTheRest();
                              }
                          });
        m_onAnswer();
    }

    void ignoreTheRest() {
        m_socket.async_read_some(asio::buffer(m_buffer),
                                 [self = shared_from_this()](asio::error_code error, std::size_t size) {
                                     self->m_ignoredBytes += size;
                                     if (!error && self->m_ignoredBytes < maxIgnoredBytes) {
                                         self->ignoreTheRest();
                                     }
                                 });
    }

    tcp::socket m_socket;
    asio::steady_timer m_timer;
    IpAddress m_from;
    const Limits& m_limits;
    const Handler& m_handler;
    std::function<void()> m_onAnswer;
    std::array<char, 4096> m_buffer{};
    std::string m_request;
    std::string m_answer;
    bool m_answered = false;
    std::size_t m_ignoredBytes = 0;
};

class TcpResponder::Listener {
public:
    Listener(const Limits& limits, Handler handler) : m_limits(limits), m_handler(std::move(handler)) {}
    ~Listener() { m_context.stop(); }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    asio::error_code start(const Address& local) {
        try {
            bind(local);
        } catch (const asio::system_error& failed) {
            return failed.code();
        }
        accept();
        m_thread = std::jthread([this] { m_context.run(); });
        return {};
    }

    std::uint16_t port() const { return m_port; }

private:
    void bind(const Address& local) {
        const asio::ip::address_v6 ip(local.ip, local.scope);
        tcp::endpoint endpoint(ip, local.port);
        if (isV4(local.ip)) {
            endpoint.address(asio::ip::make_address_v4(asio::ip::v4_mapped, ip));
        } else if (local.ip == IpAddress{} && !hasV6()) {
            endpoint.address(asio::ip::address_v4::any());
        }
        m_acceptor.open(endpoint.protocol());
        if (endpoint.protocol() == tcp::v6()) {
            m_acceptor.set_option(asio::ip::v6_only(false));
        }
        // For a restart while old connections linger. A port that is listened on is still refused.
        m_acceptor.set_option(tcp::acceptor::reuse_address(true));
        m_acceptor.bind(endpoint);
        m_acceptor.listen();
        m_port = m_acceptor.local_endpoint().port();
    }

    bool hasV6() {
        tcp::socket probe(m_context);
        asio::error_code error;
        probe.open(tcp::v6(), error);
        return !error;
    }

    void accept() {
        m_acceptor.async_accept(m_peer, [this](asio::error_code error, tcp::socket socket) {
            if (error) { // Out of files, most likely, and trying again at once would spin.
                m_retry.expires_after(acceptRetryTime);
                m_retry.async_wait([this](asio::error_code /*cancelled*/) { accept(); });
                return;
            }
            makeRoom();
            const auto connection = std::make_shared<Connection>(std::move(socket), ipOf(m_peer.address()), m_limits,
                                                                 m_handler, [this] { shedAnswers(); });
            m_connections.push_back(connection);
            connection->start();
            accept();
        });
    }

    void makeRoom() {
        std::erase_if(m_connections, [](const auto& each) { return each.expired() || !each.lock()->isOpen(); });
        if (m_connections.size() < m_limits.connections) {
            return;
        }
        std::map<IpAddress, int> counts;
        for (const auto& each : m_connections) {
            ++counts[each.lock()->network()];
        }
        const auto crowding = [&](const auto& each) { return counts.at(each.lock()->network()); };
        std::ranges::max_element(m_connections, {}, crowding)->lock()->close();
    }

    void shedAnswers() {
        while (true) {
            std::vector<std::shared_ptr<Connection>> holders;
            std::map<IpAddress, std::size_t> held;
            std::size_t total = 0;
            for (const auto& each : m_connections) {
                if (const auto connection = each.lock(); connection && connection->heldBytes() > 0) {
                    holders.push_back(connection);
                    held[connection->network()] += connection->heldBytes();
                    total += connection->heldBytes();
                }
            }
            if (total <= m_limits.answerBytes) {
                return;
            }
            (*std::ranges::max_element(holders, {}, [&](const auto& each) {
                return held.at(each->network());
            }))->close();
        }
    }

    Limits m_limits;
    Handler m_handler;
    asio::io_context m_context;
    tcp::acceptor m_acceptor{m_context};
    asio::steady_timer m_retry{m_context};
    tcp::endpoint m_peer;
    std::uint16_t m_port = 0;
    std::vector<std::weak_ptr<Connection>> m_connections; ///< Oldest first.
    std::jthread m_thread;
};

TcpResponder::TcpResponder(std::unique_ptr<Listener> listener) : m_listener(std::move(listener)) {}

TcpResponder::~TcpResponder() = default;

Result<std::unique_ptr<TcpResponder>> TcpResponder::listen(const Address& local, const Limits& limits,
                                                           Handler handler) {
    auto listener = std::make_unique<Listener>(limits, std::move(handler));
    if (const auto error = listener->start(local)) {
        return failure(fmt::format("cannot listen on TCP port {}: {}", local.port, whyNotBound(error, local)));
    }
    return std::unique_ptr<TcpResponder>(new TcpResponder(std::move(listener)));
}

std::uint16_t TcpResponder::port() const {
    return m_listener->port();
}

} // namespace mazerace::io
