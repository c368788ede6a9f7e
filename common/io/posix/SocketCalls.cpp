#include "common/io/sockets/SocketCalls.hpp"

#include "common/io/sockets/Endpoints.hpp"
#include "common/io/sockets/HostNames.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <cerrno>

namespace mazerace::io {

void prepareTcpListener(int socket) {
    const int on = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void prepareUdpSocket(int /*socket*/) {}

void limitSendBuffer(int socket, int bytes) {
    ::setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}

std::string whyNotBound(const std::error_code& error, const Address& local) {
    switch (error.value()) {
    case EADDRINUSE:
        return local.port == 0 ? "no port is free" : "it is already in use";
    case EACCES:
        return "permission denied (ports below 1024 need privileges)";
    case EADDRNOTAVAIL:
        return toString(local) + " is not an address of this machine";
    default:
        return error.message();
    }
}

IpAddress peerOf(int socket) {
    asio::ip::udp::endpoint peer(asio::ip::udp::v6(), 0);
    auto size = static_cast<socklen_t>(peer.capacity());
    ::getpeername(socket, peer.data(), &size);
    return toAddress(peer).ip;
}

bool waitForSocket(int socket, bool alsoToWrite, Duration patience) {
    pollfd watched{socket, static_cast<short>(alsoToWrite ? POLLIN | POLLOUT : POLLIN), 0};
    return ::poll(&watched, 1, static_cast<int>(patience / 1ms)) != 0;
}

void sendAndShutDown(int socket, std::string_view bytes) {
    ::send(socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace mazerace::io
