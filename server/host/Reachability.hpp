// Works out which addresses a server's invites should give, and who can get in by them.
#pragma once

#include "common/io/sockets/HostNames.hpp"
#include "server/core/ServerConfig.hpp"
#include "server/router/RouterStatus.hpp"

namespace mazerace::server {

/// What a host has asked for, or has told the server.
struct PublicAccess {
    bool openRouter = false;
    std::optional<io::HostPort> address; ///< With port 0, the port is the server's own.
};

struct NetworkFacts {
    Address listening;          ///< With its real port.
    std::vector<IpAddress> own; ///< As io::ownAddresses() gives them.
    std::optional<io::HostPort> told;
    std::optional<RouterStatus> router; ///< Empty if it is not being asked.
    bool hosted = false;                ///< Then the advice speaks of the game's Settings, and not of flags.
};

/// There is always an address.
Reachability reachabilityOf(const NetworkFacts& facts);

/// To the server itself, with no room and no secret.
std::string serverLink(const Reachability& reachability, const std::string& fingerprint);

} // namespace mazerace::server
