// One port's hole in the router's IPv6 firewall, by version 2 of UPnP's gateway protocol. Its calls block.
#pragma once

#include "server/router/UpnpSearch.hpp"

namespace mazerace::server {

class UpnpPinhole {
public:
    /// Whether the router says that it lets this address and port in. The hole of an earlier address is closed.
    bool renew(const std::optional<Address>& local, const std::stop_token& stop);
    void remove();

private:
    struct Hole {
        UpnpService service;
        Address local;
        std::string id;
    };

    std::optional<Hole> m_hole;
};

} // namespace mazerace::server
