#pragma once

#include "common/base/Address.hpp"

#include <vector>

namespace mazerace::io {

/// The next hops of this machine's default routes, IPv4 and IPv6. None where the system will not say.
std::vector<IpAddress> defaultGateways();

} // namespace mazerace::io
