#include "common/io/sockets/TcpSockets.hpp"

#include "common/io/sockets/Endpoints.hpp"
#include "common/io/sockets/SocketCalls.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/core.h>

namespace mazerace::io {

using asio::ip::tcp;

Result<ListeningSocket> listenOnTcp(const Address& local) {
    try {
        asio::io_context context;
        const Address bound = bindable(local);
        const tcp::endpoint endpoint(isV4(bound.ip) ? toAsio(bound.ip) : asio::ip::address_v6(bound.ip, bound.scope),
                                     bound.port);
        tcp::acceptor acceptor(context, endpoint.protocol());
        if (endpoint.protocol() == tcp::v6()) {
            acceptor.set_option(asio::ip::v6_only(false));
        }
        prepareTcpListener(numberOf(acceptor.native_handle()));
        acceptor.bind(endpoint);
        acceptor.listen();
        const std::uint16_t port = acceptor.local_endpoint().port();
        return ListeningSocket{numberOf(acceptor.release()), port};
    } catch (const asio::system_error& failed) {
        return failure(fmt::format("cannot listen on TCP port {}: {}", local.port, whyNotBound(failed.code(), local)));
    }
}

} // namespace mazerace::io
