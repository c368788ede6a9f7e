#pragma once

#include "common/base/Address.hpp"

#include <string>
#include <system_error>

namespace mazerace::io {

/// Why a UDP or TCP socket could not have this address, in words for a host.
std::string whyNotBound(const std::error_code& error, const Address& local);

} // namespace mazerace::io
