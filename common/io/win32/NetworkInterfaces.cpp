#include "common/io/sockets/NetworkInterfaces.hpp"

#include "common/io/sockets/Endpoints.hpp"

#include <iphlpapi.h>

#include <functional>

namespace mazerace::io {
namespace {

void forEachAdapterThatIsUp(const std::function<void(const IP_ADAPTER_ADDRESSES&)>& visit) {
    constexpr ULONG flags =
        GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> room;
    ULONG bytes = 16 * 1024;
    ULONG outcome = ERROR_BUFFER_OVERFLOW;
    while (outcome == ERROR_BUFFER_OVERFLOW) {
        room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        outcome = ::GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, room.data(), &bytes);
    }
    for (const auto* each = outcome == NO_ERROR ? room.data() : nullptr; each != nullptr; each = each->Next) {
        if (each->OperStatus == IfOperStatusUp && each->IfType != IF_TYPE_SOFTWARE_LOOPBACK) {
            visit(*each);
        }
    }
}

} // namespace

std::vector<Interface> interfaces() {
    std::vector<Interface> found;
    forEachAdapterThatIsUp([&](const IP_ADAPTER_ADDRESSES& adapter) {
        const bool broadcasts = adapter.IfType != IF_TYPE_PPP && adapter.IfType != IF_TYPE_TUNNEL;
        const bool internal = adapter.FirstGatewayAddress == nullptr; // As with WSL, Hyper-V and VirtualBox.
        for (const auto* each = adapter.FirstUnicastAddress; each != nullptr; each = each->Next) {
            if (const std::optional<IpAddress> ip = ipOf(each->Address.lpSockaddr)) {
                found.push_back({*ip, each->OnLinkPrefixLength, broadcasts, internal});
            }
        }
    });
    return found;
}

std::vector<IpAddress> defaultGateways() {
    std::vector<IpAddress> gateways;
    forEachAdapterThatIsUp([&](const IP_ADAPTER_ADDRESSES& adapter) {
        for (const auto* each = adapter.FirstGatewayAddress; each != nullptr; each = each->Next) {
            if (const std::optional<IpAddress> ip = ipOf(each->Address.lpSockaddr)) {
                gateways.push_back(*ip);
            }
        }
    });
    return gateways;
}

} // namespace mazerace::io
