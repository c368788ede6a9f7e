// The text of what networkOf() gives: an IPv4 address, or an IPv6 /64. DNS is never asked.
#pragma once

#include "common/base/Address.hpp"

#include <optional>
#include <string>

namespace mazerace::io {

/// "192.0.2.7" or "2001:db8:0:1::/64".
std::string networkText(const IpAddress& ip);

/// A numeric address, with or without a port.
std::optional<IpAddress> parseIp(std::string_view text);
/// Takes networkText(), or any numeric address in the network, with or without a port.
std::optional<IpAddress> parseNetwork(std::string_view text);

} // namespace mazerace::io
