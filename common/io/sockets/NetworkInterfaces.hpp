// This machine's own network addresses: those to give to a friend, and those at which its neighbours all listen.
#pragma once

#include "common/base/Address.hpp"

#include <functional>
#include <span>
#include <vector>

namespace mazerace::io {

/// One address of an interface.
struct Interface {
    IpAddress ip{};
    int prefixBits = 0; ///< Of an IPv4 address, how many of the 32 name its network.
    bool broadcasts = false;
    bool internal = false; ///< It leads only to containers or virtual machines.
};

/// Those that are up, without loopback.
std::vector<Interface> interfaces();

/// The next hops of this machine's default routes, IPv4 and IPv6. None where the system will not say.
std::vector<IpAddress> defaultGateways();

/// Those of the interfaces that are up, likeliest to be reachable first: IPv4 before IPv6, and real networks before
/// the bridges of containers. Loopback and IPv6 link-local addresses are left out.
std::vector<IpAddress> ownAddresses();

/// Whether a sender is a neighbour of a machine with these: at a private address, or on one of its own networks. A
/// gateway is not, since some routers put their own address on what they forward from outside.
bool isNeighbour(const IpAddress& sender, std::span<const Interface> own, std::span<const IpAddress> gateways);
/// The same for this machine, as it is now.
std::function<bool(const IpAddress&)> localNetworkTest();

/// The IPv4 broadcast address of each network that is up, once each.
std::vector<IpAddress> broadcastAddresses();

} // namespace mazerace::io
