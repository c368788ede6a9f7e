#include "common/io/Networks.hpp"

#include "common/io/Names.hpp"

#include <arpa/inet.h>

namespace mazerace::io {

std::string networkText(const IpAddress& ip) {
    const std::string withPort = toString(Address{networkOf(ip)});
    return isV4(ip) ? withPort.substr(0, withPort.find(':')) : withPort.substr(1, withPort.find(']') - 1) + "/64";
}

std::optional<IpAddress> parseNetwork(std::string_view text) {
    const bool hasLength = text.ends_with("/64");
    const Result<HostPort> name = parseHostPort(text.substr(0, text.size() - (hasLength ? 3 : 0)));
    const std::string host = name ? name->host.substr(0, name->host.find('%')) : "";
    IpAddress ip = ipV4(0, 0, 0, 0);
    if ((!hasLength && ::inet_pton(AF_INET, host.c_str(), &ip[12]) == 1) ||
        ::inet_pton(AF_INET6, host.c_str(), ip.data()) == 1) {
        return networkOf(ip);
    }
    return std::nullopt;
}

} // namespace mazerace::io
