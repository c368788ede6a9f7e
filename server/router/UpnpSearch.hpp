// Finds a router's UPnP services. It listens only to devices on this machine's own network, and gives only addresses
// on the very device that answered. It blocks: for 1.2 s if nothing answers.
#pragma once

#include "common/base/Address.hpp"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace mazerace::server {

struct UpnpService {
    std::string url;
    std::string type;
};

struct UpnpRouter {
    std::vector<UpnpService> connections; ///< For IPv4 mappings. Of two, only one may be in use.
    std::optional<UpnpService> firewall;  ///< For IPv6 pinholes.
};

/// Searches from this address of ours, IPv4 or IPv6. The router is empty if none is found.
UpnpRouter findUpnpRouter(const IpAddress& local, const std::stop_token& stop);

} // namespace mazerace::server
