#include "common/io/sockets/NetworkInterfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <string_view>
#include <tuple>

namespace mazerace::io {
namespace {

struct Interface {
    IpAddress ip{};
    std::optional<IpAddress> broadcast;
    bool internal = false;
};

std::optional<IpAddress> ipOf(const sockaddr* address) {
    IpAddress ip = ipV4(0, 0, 0, 0);
    if (address != nullptr && address->sa_family == AF_INET) {
        std::memcpy(&ip[12], &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, sizeof(in_addr));
        return ip;
    }
    if (address != nullptr && address->sa_family == AF_INET6) {
        std::memcpy(ip.data(), &reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr, ip.size());
        return ip;
    }
    return std::nullopt;
}

/// Linux takes the last address of a network as broadcast, whether or not the interface was told so.
std::optional<IpAddress> lastOfNetwork(IpAddress ip, const IpAddress& mask) {
    constexpr std::uint8_t narrowestMask = 0xfc; // A /31 or /32 has no room for one.
    if (!isV4(ip) || mask.back() > narrowestMask) {
        return std::nullopt;
    }
    for (std::size_t index = 12; index < ip.size(); ++index) {
        ip[index] |= static_cast<std::uint8_t>(~mask[index]);
    }
    return ip;
}

bool servesContainers(std::string_view name) {
    constexpr std::array prefixes{"docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni"};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

bool isLinkLocal(const IpAddress& ip) {
    return isV4(ip) ? ip[12] == 169 && ip[13] == 254 : ip[0] == 0xfe && (ip[1] & 0xc0) == 0x80;
}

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
        const std::optional<IpAddress> mask = ipOf(entry->ifa_netmask);
        if (ip && has(IFF_UP) && has(IFF_RUNNING) && !has(IFF_LOOPBACK)) {
            found.push_back({*ip, mask && has(IFF_BROADCAST) ? lastOfNetwork(*ip, *mask) : std::nullopt,
                             servesContainers(entry->ifa_name)});
        }
    }
    return found;
}

void addOnce(std::vector<IpAddress>& list, const IpAddress& ip) {
    if (std::ranges::find(list, ip) == list.end()) {
        list.push_back(ip);
    }
}

} // namespace

std::vector<IpAddress> ownAddresses() {
    std::vector<Interface> found = interfaces();
    std::ranges::sort(found, {}, [](const Interface& each) {
        return std::tuple(each.internal, isLinkLocal(each.ip), !isV4(each.ip), !each.broadcast, each.ip);
    });
    std::vector<IpAddress> addresses;
    for (const Interface& each : found) {
        // An IPv6 link-local address needs the name of an interface on the friend's machine.
        if (isV4(each.ip) || !isLinkLocal(each.ip)) {
            addOnce(addresses, each.ip);
        }
    }
    return addresses;
}

std::vector<IpAddress> broadcastAddresses() {
    std::vector<IpAddress> addresses;
    for (const Interface& each : interfaces()) {
        if (each.broadcast) {
            addOnce(addresses, *each.broadcast);
        }
    }
    return addresses;
}

} // namespace mazerace::io
