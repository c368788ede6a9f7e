#include "common/io/TcpSockets.hpp"

#include "common/io/BindErrors.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/core.h>
#include <sys/socket.h>

namespace mazerace::io {
namespace {

using asio::ip::tcp;

bool hasTcpV6(asio::io_context& context) {
    tcp::socket probe(context);
    asio::error_code error;
    probe.open(tcp::v6(), error);
    return !error;
}

} // namespace

Result<ListeningSocket> listenOnTcp(const Address& local) {
    try {
        asio::io_context context;
        const asio::ip::address_v6 ip(local.ip, local.scope);
        tcp::endpoint endpoint(ip, local.port);
        if (isV4(local.ip)) {
            endpoint.address(asio::ip::make_address_v4(asio::ip::v4_mapped, ip));
        } else if (local.ip == IpAddress{} && !hasTcpV6(context)) {
            endpoint.address(asio::ip::address_v4::any());
        }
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
    const asio::ip::address ip = peer.address();
    return (ip.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, ip.to_v4()) : ip.to_v6()).to_bytes();
}

void sendAndShutDown(int socket, std::string_view bytes) {
    ::send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace mazerace::io
