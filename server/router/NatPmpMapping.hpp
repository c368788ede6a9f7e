// One port's mapping by NAT-PMP (RFC 6886), at the default gateway. Its calls block, for up to a second a request.
#pragma once

#include "server/router/Forwarding.hpp"

#include <stop_token>

namespace mazerace::server {

class NatPmpMapping {
public:
    explicit NatPmpMapping(std::uint16_t port) : m_port(port), m_outsidePort(port) {}

    Forwarding renew(const IpAddress& local, const std::stop_token& stop);
    void remove();

private:
    std::uint16_t m_port;
    std::uint16_t m_outsidePort;
    std::optional<IpAddress> m_holder; ///< The gateway that may hold the mapping.
};

} // namespace mazerace::server
