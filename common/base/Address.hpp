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

/// What rate limits count as one sender: an IPv4 address, or an IPv6 /64, since one machine may own all of that.
constexpr IpAddress networkOf(const IpAddress& ip) {
    return isV4(ip) ? ip : IpAddress{ip[0], ip[1], ip[2], ip[3], ip[4], ip[5], ip[6], ip[7]};
}

} // namespace mazerace
