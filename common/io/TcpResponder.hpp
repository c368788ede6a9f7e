// Answers one request on each TCP connection, on a thread of its own. A request ends at its first blank line, as the
// head of an HTTP request does. No peer is ever waited for, so a slow one holds a socket and delays nobody.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"
#include "common/base/Time.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace mazerace::io {

class TcpResponder {
public:
    struct Limits {
        std::size_t connections = 0; ///< One more closes the oldest of the network that has the most.
        std::size_t requestBytes = 0;
        Duration requestTime{}; ///< For the whole request, however it trickles in.
        Duration answerTime{};
        Duration handlerTime{}; ///< For how long a handler may put its answer off.

        /// In all unsent answers. Past it, connections of the network that has the most are closed, the oldest first.
        std::size_t answerBytes = SIZE_MAX;
    };

    struct Request {
        enum class State { Whole, TooLong, TooSlow };

        IpAddress from{};
        State state = State::Whole;
        std::string_view text;
        bool repeated = false; ///< The handler has put this one off before.
        bool mayWait = false;
    };

    /// Gives the bytes to send back or, if the request may wait, nothing: it is then asked again in a moment.
    /// It must not throw.
    using Handler = std::function<std::optional<std::string>(const Request&)>;

    /// An address of all zeros means everywhere, and a port of 0 any free one.
    static Result<std::unique_ptr<TcpResponder>> listen(const Address& local, const Limits& limits, Handler handler);

    /// Drops every connection. It waits only for a handler that is running.
    ~TcpResponder();
    TcpResponder(const TcpResponder&) = delete;
    TcpResponder& operator=(const TcpResponder&) = delete;

    std::uint16_t port() const;

private:
    class Connection;
    class Listener;
    explicit TcpResponder(std::unique_ptr<Listener> listener);

    std::unique_ptr<Listener> m_listener;
};

} // namespace mazerace::io
