#include "server/router/UpnpPinhole.hpp"

#include "common/io/sockets/HostNames.hpp"
#include "server/router/Forwarding.hpp"

#include <miniupnpc/upnpcommands.h>

namespace mazerace::server {

bool UpnpPinhole::renew(const std::optional<Address>& local, const std::stop_token& stop) {
    if (m_hole && m_hole->local != local) {
        remove();
    }
    // The search is over IPv6, since a router opens a hole only for the address that asks.
    const std::optional<UpnpService> service = local ? findUpnpRouter(local->ip, stop).firewall : std::nullopt;
    if (m_hole && service) {
        m_hole->service = *service;
    }
    const std::string lease = std::to_string(wantedLease.count());
    if (m_hole && UPNP_UpdatePinhole(m_hole->service.url.c_str(), m_hole->service.type.c_str(), m_hole->id.c_str(),
                                     lease.c_str()) == 0) {
        return true;
    }
    m_hole.reset();
    if (!service) {
        return false;
    }
    const char* url = service->url.c_str();
    int filters = 1;
    int allowsHoles = 0;
    if (UPNP_GetFirewallStatus(url, service->type.c_str(), &filters, &allowsHoles) == 0 && filters == 0) {
        return true;
    }
    const std::string bracketed = io::toString(*local);
    const std::string ip = bracketed.substr(1, bracketed.find(']') - 1);
    constexpr auto udp = "17";
    std::array<char, 16> id{};
    if (UPNP_AddPinhole(url, service->type.c_str(), "", "0", ip.c_str(), std::to_string(local->port).c_str(), udp,
                        lease.c_str(), id.data()) != 0 ||
        id[0] == '\0') {
        return false;
    }
    m_hole = {*service, *local, id.data()};
    return true;
}

void UpnpPinhole::remove() {
    if (m_hole) {
        UPNP_DeletePinhole(m_hole->service.url.c_str(), m_hole->service.type.c_str(), m_hole->id.c_str());
        m_hole.reset();
    }
}

} // namespace mazerace::server
