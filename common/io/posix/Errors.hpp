#pragma once

#include <cerrno>
#include <system_error>

namespace mazerace::io {

inline std::error_code lastError() {
    return {errno, std::generic_category()};
}

inline std::error_code errorUnless(bool succeeded) {
    return succeeded ? std::error_code() : lastError();
}

/// Whether the call that just failed on a descriptor that does not block may work later.
inline bool mayRetry() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace mazerace::io
