// Between Address and Asio's types.
#pragma once

#include "common/base/Address.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include <cstring>
#include <optional>

namespace mazerace::io {

/// Windows gives a socket a wider type, of which it uses only 32 bits.
template <typename Handle>
int numberOf(const Handle& socket) {
    return static_cast<int>(socket);
}

inline Address toAddress(const asio::ip::udp::endpoint& endpoint) {
    const asio::ip::address ip = endpoint.address();
    const asio::ip::address_v6 v6 = ip.is_v4() ? make_address_v6(asio::ip::v4_mapped, ip.to_v4()) : ip.to_v6();
    return {v6.to_bytes(), endpoint.port(), static_cast<std::uint32_t>(v6.scope_id())};
}

/// Nothing unless it is IPv4 or IPv6.
inline std::optional<IpAddress> ipOf(const sockaddr* address) {
    if (address == nullptr || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) {
        return std::nullopt;
    }
    asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return toAddress(endpoint).ip;
}

/// An IPv4 address comes out of its mapped form.
inline asio::ip::address toAsio(const IpAddress& ip) {
    const asio::ip::address_v6 v6(ip);
    return isV4(ip) ? asio::ip::address(make_address_v4(asio::ip::v4_mapped, v6)) : v6;
}

/// An IPv6 socket takes an IPv4 address in the mapped form that Address already has.
inline asio::ip::udp::endpoint endpointOf(const Address& address, asio::ip::udp protocol) {
    return {protocol == asio::ip::udp::v4() ? toAsio(address.ip) : asio::ip::address_v6(address.ip, address.scope),
            address.port};
}

/// All zeros means everywhere, in both families. On a system without IPv6, that is everywhere in IPv4.
inline Address bindable(Address local) {
    if (local.ip == IpAddress{}) {
        asio::io_context context;
        asio::ip::udp::socket probe(context);
        asio::error_code error;
        probe.open(asio::ip::udp::v6(), error);
        local.ip = error ? ipV4(0, 0, 0, 0) : local.ip;
    }
    return local;
}

} // namespace mazerace::io
