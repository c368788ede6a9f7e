#include "common/io/sockets/BindErrors.hpp"

#include "common/io/sockets/HostNames.hpp"

#include <cerrno>

namespace mazerace::io {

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

} // namespace mazerace::io
