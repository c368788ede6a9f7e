#include "common/io/sockets/NetworkInterfaces.hpp"

#include "common/base/Bytes.hpp"
#include "common/io/sockets/Endpoints.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <fstream>
#include <memory>
#include <sstream>

namespace mazerace::io {
namespace {

bool servesContainers(std::string_view name) {
    constexpr std::array prefixes{"docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni"};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

} // namespace

std::vector<Interface> interfaces() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const auto has = [&](unsigned flag) { return (entry->ifa_flags & flag) != 0; };
        const std::optional<IpAddress> ip = ipOf(entry->ifa_addr);
        if (ip && has(IFF_UP) && has(IFF_RUNNING) && !has(IFF_LOOPBACK)) {
            const auto* mask = reinterpret_cast<const sockaddr_in*>(entry->ifa_netmask);
            found.push_back({*ip, mask != nullptr ? std::popcount(mask->sin_addr.s_addr) : 32, has(IFF_BROADCAST),
                             servesContainers(entry->ifa_name)});
        }
    }
    return found;
}

std::vector<IpAddress> defaultGateways() {
    std::vector<IpAddress> gateways;
    std::string skipped;

    std::ifstream routesV4("/proc/net/route");
    for (std::string line; std::getline(routesV4, line);) {
        std::uint32_t gateway = 0; // Printed as a number, but in the network's byte order.
        std::uint32_t mask = 0;
        std::istringstream row(line);
        row >> std::hex >> skipped >> skipped >> gateway >> skipped >> skipped >> skipped >> skipped >> mask;
        if (row && mask == 0 && gateway != 0) {
            std::memcpy(&gateways.emplace_back(ipV4(0, 0, 0, 0))[12], &gateway, sizeof gateway);
        }
    }

    std::ifstream routesV6("/proc/net/ipv6_route");
    for (std::string line; std::getline(routesV6, line);) {
        std::string prefixLength;
        std::string nextHop;
        std::istringstream(line) >> skipped >> prefixLength >> skipped >> skipped >> nextHop;
        const Bytes gateway = fromHex(nextHop).value_or(Bytes{});
        if (prefixLength == "00" && gateway.size() == sizeof(IpAddress) && gateway != Bytes(gateway.size())) {
            std::ranges::copy(gateway, gateways.emplace_back().begin());
        }
    }
    return gateways;
}

} // namespace mazerace::io
