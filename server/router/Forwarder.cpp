#include "server/router/Forwarder.hpp"

#include "common/io/sockets/SourceAddress.hpp"

namespace mazerace::server {
namespace {

/// Addresses for documentation, which only a default route leads to. Nothing is sent to them.
constexpr IpAddress farAwayV4 = ipV4(203, 0, 113, 1);
constexpr IpAddress farAwayV6{0x20, 0x01, 0x0d, 0xb8, 0xff, 0xff, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

} // namespace

std::optional<Address> publicIpv6(std::uint16_t port) {
    const IpAddress ip = io::sourceAddressFor(farAwayV6).value_or(IpAddress{});
    const bool teredo = ip[0] == 0x20 && ip[1] == 0x01 && ip[2] == 0 && ip[3] == 0; // A tunnel that few can enter.
    return isPublic(ip) && !teredo ? std::optional(Address{ip, port}) : std::nullopt;
}

Forwarding Forwarder::renew(const std::stop_token& stop) {
    const std::optional<IpAddress> local = io::sourceAddressFor(farAwayV4);
    if (!local) {
        return publicIpv6(m_port) ? Forwarding{RouterState::CarrierNat, "this machine has only IPv6"}
                                  : Forwarding{RouterState::NoNetwork};
    }
    if (isPublic(*local)) {
        return {RouterState::Open, "this machine has a public address", Address{*local, m_port}, wantedLease};
    }
    Forwarding outcome = askRouter(*local, stop);
    if (outcome.state == RouterState::CarrierNat) {
        remove();
    } else if (outcome.state == RouterState::NoAnswer && !isPrivate(*local)) {
        return {RouterState::CarrierNat, "this machine has a carrier's address"};
    }
    return outcome;
}

Forwarding Forwarder::askRouter(const IpAddress& local, const std::stop_token& stop) {
    Forwarding best;
    for (const bool upnp : {m_upnpFirst, !m_upnpFirst}) {
        Forwarding outcome = upnp ? m_upnp.renew(local, stop) : m_natPmp.renew(local, stop);
        if (outcome.state == RouterState::Open || outcome.state == RouterState::CarrierNat) {
            m_upnpFirst = upnp;
            return outcome;
        }
        if (best.state == RouterState::NoAnswer) {
            best = std::move(outcome);
        }
    }
    return best;
}

void Forwarder::remove() {
    m_natPmp.remove();
    m_upnp.remove();
}

} // namespace mazerace::server
