// Gets an IPv4 port forwarded, by whichever protocol the router speaks. Its calls block.
#pragma once

#include "server/router/NatPmpMapping.hpp"
#include "server/router/UpnpMapping.hpp"

namespace mazerace::server {

class Forwarder {
public:
    explicit Forwarder(std::uint16_t port) : m_port(port), m_natPmp(port), m_upnp(port) {}

    Forwarding renew(const std::stop_token& stop);
    void remove();

private:
    Forwarding askRouter(const IpAddress& local, const std::stop_token& stop);

    std::uint16_t m_port;
    NatPmpMapping m_natPmp;
    UpnpMapping m_upnp;
    bool m_upnpFirst = false; ///< It worked last. Changing protocol could change the port outside.
};

/// The address that this machine sends from to the IPv6 internet, if that is public.
std::optional<Address> publicIpv6(std::uint16_t port);

} // namespace mazerace::server
