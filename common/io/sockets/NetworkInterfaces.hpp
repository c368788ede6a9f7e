// This machine's own network addresses: those to give to a friend, and those at which its neighbours all listen.
#pragma once

#include "common/base/Address.hpp"

#include <vector>

namespace mazerace::io {

/// Those of the interfaces that are up, likeliest to be reachable first: IPv4 before IPv6, and real networks before
/// the bridges of containers. Loopback and IPv6 link-local addresses are left out.
std::vector<IpAddress> ownAddresses();

/// The IPv4 broadcast address of each network that is up, once each.
std::vector<IpAddress> broadcastAddresses();

} // namespace mazerace::io
