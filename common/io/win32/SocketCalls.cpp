#include "common/io/sockets/SocketCalls.hpp"

#include "common/io/sockets/Endpoints.hpp"
#include "common/io/sockets/HostNames.hpp"

#include <mswsock.h>

namespace mazerace::io {

// Here a port is free at once after a restart, and SO_REUSEADDR would let two programs share it.
void prepareTcpListener(int socket) {
    const BOOL on = TRUE;
    ::setsockopt(static_cast<SOCKET>(socket), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on),
                 sizeof on);
}

// Otherwise one peer's "port unreachable" or "time exceeded" fails the next read of the socket that all peers share.
void prepareUdpSocket(int socket) {
    prepareTcpListener(socket);
    constexpr DWORD udpNetReset = _WSAIOW(IOC_VENDOR, 15);
    for (const DWORD report : {DWORD{SIO_UDP_CONNRESET}, udpNetReset}) {
        BOOL off = FALSE;
        DWORD unused = 0;
        ::WSAIoctl(static_cast<SOCKET>(socket), report, &off, sizeof off, nullptr, 0, &unused, nullptr, nullptr);
    }
}

void limitSendBuffer(int socket, int bytes) {
    ::setsockopt(static_cast<SOCKET>(socket), SOL_SOCKET, SO_SNDBUF, reinterpret_cast<const char*>(&bytes),
                 sizeof bytes);
}

std::string whyNotBound(const std::error_code& error, const Address& local) {
    switch (error.value()) {
    case WSAEADDRINUSE:
        return local.port == 0 ? "no port is free" : "it is already in use";
    case WSAEACCES:
        return "it is already in use, or Windows has reserved it";
    case WSAEADDRNOTAVAIL:
        return toString(local) + " is not an address of this machine";
    default:
        return error.message();
    }
}

IpAddress peerOf(int socket) {
    asio::ip::udp::endpoint peer(asio::ip::udp::v6(), 0);
    auto size = static_cast<int>(peer.capacity());
    ::getpeername(static_cast<SOCKET>(socket), peer.data(), &size);
    return toAddress(peer).ip;
}

bool waitForSocket(int socket, bool alsoToWrite, Duration patience) {
    WSAPOLLFD watched{static_cast<SOCKET>(socket), static_cast<SHORT>(alsoToWrite ? POLLIN | POLLOUT : POLLIN), 0};
    return ::WSAPoll(&watched, 1, static_cast<int>(patience / 1ms)) != 0;
}

// The HTTP library has made the socket one that does not block.
void sendAndShutDown(int socket, std::string_view bytes) {
    ::send(static_cast<SOCKET>(socket), bytes.data(), static_cast<int>(bytes.size()), 0);
    ::shutdown(static_cast<SOCKET>(socket), SD_BOTH);
}

} // namespace mazerace::io
