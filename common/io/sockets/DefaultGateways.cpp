#include "common/io/sockets/DefaultGateways.hpp"

#include "common/base/Bytes.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <sstream>

namespace mazerace::io {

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
