// One port's mapping by UPnP. It never replaces or removes one that it did not make. Its calls block, and miniupnpc
// gives up on a silent router after 5 s a request.
#pragma once

#include "server/router/Forwarding.hpp"
#include "server/router/UpnpSearch.hpp"

namespace mazerace::server {

class UpnpMapping {
public:
    explicit UpnpMapping(std::uint16_t port) : m_port(port), m_outsidePort(port) {}

    Forwarding renew(const IpAddress& local, const std::stop_token& stop);
    void remove();

private:
    struct Slot {
        UpnpService service;
        IpAddress local{};
        std::uint16_t outsidePort = 0;
    };

    struct Entry {
        enum class Owner { Unknown, Us, Person, Another }; ///< A person may have forwarded our very port by hand.
        Owner owner = Owner::Unknown;
        Duration lease = wantedLease;
        int error = 0;
    };

    Entry lookUp(const Slot& slot) const;
    int add(const Slot& slot, std::chrono::seconds lease) const;
    int claim(const Slot& slot);
    Forwarding map(Slot slot, const IpAddress& outside, const std::stop_token& stop);

    std::uint16_t m_port;
    std::uint16_t m_outsidePort;
    std::optional<Slot> m_held; ///< What the router may hold for us.
};

} // namespace mazerace::server
