// Which of this machine's addresses the system's routes would choose.
#pragma once

#include "common/base/Address.hpp"

#include <optional>

namespace mazerace::io {

/// The one that a datagram to there would leave from, or nothing if there is no route. Nothing is sent.
std::optional<IpAddress> sourceAddressFor(const IpAddress& destination);

} // namespace mazerace::io
