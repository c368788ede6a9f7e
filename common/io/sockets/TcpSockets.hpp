// The socket calls that an HTTP library leaves to its user. A socket here is the system's number for it.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"

#include <string_view>

namespace mazerace::io {

struct ListeningSocket {
    int socket = -1; ///< The caller must close it.
    std::uint16_t port = 0;
};

/// An address of all zeros means everywhere, and a port of 0 any free one.
Result<ListeningSocket> listenOnTcp(const Address& local);

/// All zeros if the peer has already gone.
IpAddress peerOf(int socket);

/// Sends as much as needs no waiting, and ends the connection. Its owner then sees an error, and closes the socket.
void sendAndShutDown(int socket, std::string_view bytes);

} // namespace mazerace::io
