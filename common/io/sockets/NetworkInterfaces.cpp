#include "common/io/sockets/NetworkInterfaces.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace mazerace::io {
namespace {

/// The last address of a network is its broadcast address, whether or not the interface was told so.
std::optional<IpAddress> broadcastOf(const Interface& each) {
    constexpr int longestPrefix = 30; // A /31 or /32 has no room for one.
    if (!each.broadcasts || !isV4(each.ip) || each.prefixBits > longestPrefix) {
        return std::nullopt;
    }
    IpAddress last = each.ip;
    for (auto bit = static_cast<std::size_t>(each.prefixBits); bit < 32; ++bit) {
        last[12 + bit / 8] |= static_cast<std::uint8_t>(0x80U >> (bit % 8));
    }
    return last;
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
        return std::tuple(each.internal, isLinkLocal(each.ip), !isV4(each.ip), !broadcastOf(each), each.ip);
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

bool isNeighbour(const IpAddress& sender, std::span<const Interface> own, std::span<const IpAddress> gateways) {
    const auto sharesNetwork = [&](const Interface& each) {
        if (!isV4(each.ip) || !isV4(sender)) {
            return networkOf(each.ip) == networkOf(sender);
        }
        const std::optional<IpAddress> broadcast = broadcastOf(each);
        return broadcast && broadcast == broadcastOf({sender, each.prefixBits, true});
    };
    return std::ranges::count(gateways, sender) == 0 && (isPrivate(sender) || std::ranges::any_of(own, sharesNetwork));
}

std::function<bool(const IpAddress&)> localNetworkTest() {
    return [own = interfaces(), gateways = defaultGateways()](const IpAddress& ip) {
        return isNeighbour(ip, own, gateways);
    };
}

std::vector<IpAddress> broadcastAddresses() {
    std::vector<IpAddress> addresses;
    for (const Interface& each : interfaces()) {
        if (const std::optional<IpAddress> broadcast = broadcastOf(each)) {
            addOnce(addresses, *broadcast);
        }
    }
    return addresses;
}

} // namespace mazerace::io
