#include "common/io/sockets/TcpSockets.hpp"

#include "common/io/sockets/BindErrors.hpp"
#include "common/io/sockets/Endpoints.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/core.h>
#include <sys/socket.h>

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
        // For a restart while old connections linger. A port that is listened on is still refused.
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        acceptor.bind(endpoint);
        acceptor.listen();
        const std::uint16_t port = acceptor.local_endpoint().port();
        return ListeningSocket{acceptor.release(), port};
    } catch (const asio::system_error& failed) {
        return failure(fmt::format("cannot listen on TCP port {}: {}", local.port, whyNotBound(failed.code(), local)));
    }
}

IpAddress peerOf(int socket) {
    tcp::endpoint peer(tcp::v6(), 0);
    auto size = static_cast<socklen_t>(peer.capacity());
    ::getpeername(socket, peer.data(), &size);
    return toAddress({peer.address(), peer.port()}).ip;
}

void sendAndShutDown(int socket, std::string_view bytes) {
    ::send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace mazerace::io
