// A UDP address as plain data, so that code without sockets can compare and remember it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace mazerace {

/// An IPv6 address. IPv4 takes its mapped form, ::ffff:a.b.c.d.
using IpAddress = std::array<std::uint8_t, 16>;

struct Address {
    IpAddress ip{};
    std::uint16_t port = 0;
    std::uint32_t scope = 0; ///< The interface of a link-local IPv6 address.

    /// Which of our own addresses this peer sent to, and so the one to answer from. With zeros, the system picks.
    /// It counts in comparisons: the same peer at another of our addresses is another path.
    IpAddress local{};

    friend auto operator<=>(const Address&, const Address&) = default;
};

constexpr IpAddress ipV4(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
    return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, a, b, c, d};
}

constexpr bool isV4(const IpAddress& ip) {
    return ip == ipV4(ip[12], ip[13], ip[14], ip[15]);
}

constexpr bool isLoopback(const IpAddress& ip) {
    return isV4(ip) ? ip[12] == 127 : ip == IpAddress{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
}

constexpr bool isLinkLocal(const IpAddress& ip) {
    return isV4(ip) ? ip[12] == 169 && ip[13] == 254 : ip[0] == 0xfe && (ip[1] & 0xc0) == 0x80;
}

/// In a range that homes and offices use inside (RFC 1918, RFC 4193), or on this link or this machine.
constexpr bool isPrivate(const IpAddress& ip) {
    const bool v4 = ip[12] == 10 || (ip[12] == 172 && (ip[13] & 0xf0) == 16) || (ip[12] == 192 && ip[13] == 168);
    return (isV4(ip) ? v4 : (ip[0] & 0xfe) == 0xfc) || isLinkLocal(ip) || isLoopback(ip);
}

/// Not private, nor in the range that carriers use behind their own NAT (RFC 6598), nor unspecified or multicast.
constexpr bool isPublic(const IpAddress& ip) {
    const bool carriers = ip[12] == 100 && (ip[13] & 0xc0) == 64;
    return isV4(ip) ? !isPrivate(ip) && !carriers && ip[12] != 0 && ip[12] < 224 : (ip[0] & 0xe0) == 0x20;
}

/// What rate limits count as one sender: an IPv4 address, or an IPv6 /64, since one machine may own all of that.
constexpr IpAddress networkOf(const IpAddress& ip) {
    return isV4(ip) ? ip : IpAddress{ip[0], ip[1], ip[2], ip[3], ip[4], ip[5], ip[6], ip[7]};
}

} // namespace mazerace
