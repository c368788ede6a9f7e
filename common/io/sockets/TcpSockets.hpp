// The listening socket that an HTTP library takes from its user.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"

namespace mazerace::io {

struct ListeningSocket {
    int socket = -1; ///< The caller must close it.
    std::uint16_t port = 0;
};

/// An address of all zeros means everywhere, and a port of 0 any free one.
Result<ListeningSocket> listenOnTcp(const Address& local);

} // namespace mazerace::io
