#include "common/io/sockets/NetworkText.hpp"

#include "common/io/sockets/Endpoints.hpp"
#include "common/io/sockets/HostNames.hpp"

namespace mazerace::io {

std::string networkText(const IpAddress& ip) {
    return toAsio(networkOf(ip)).to_string() + (isV4(ip) ? "" : "/64");
}

std::optional<IpAddress> parseIp(std::string_view text) {
    const Result<HostPort> name = parseHostPort(text);
    const std::string host = name ? name->host.substr(0, name->host.find('%')) : "";
    asio::error_code error;
    const asio::ip::address ip = asio::ip::make_address(host, error);
    return error ? std::nullopt : std::optional(toAddress({ip, 0}).ip);
}

std::optional<IpAddress> parseNetwork(std::string_view text) {
    const bool hasLength = text.ends_with("/64");
    const std::optional<IpAddress> ip = parseIp(text.substr(0, text.size() - (hasLength ? 3 : 0)));
    return !ip || (hasLength && isV4(*ip)) ? std::nullopt : std::optional(networkOf(*ip));
}

} // namespace mazerace::io
