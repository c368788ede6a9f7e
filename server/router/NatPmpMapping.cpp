#include "server/router/NatPmpMapping.hpp"

#include "common/io/process/System.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/SourceAddress.hpp"

#include <fmt/core.h>
#include <natpmp.h>

#include <cstring>
#include <memory>
#include <utility>

namespace mazerace::server {
namespace {

/// The library sends three times in this, and would go on for two minutes.
constexpr Duration natPmpPatience = 1s;

struct NatPmpAnswer {
    int error = NATPMP_TRYAGAIN;
    natpmpresp_t response{};
};

/// Each request has a socket of its own, so that a late answer is never taken for the next one's.
template <typename Send>
NatPmpAnswer askGateway(const IpAddress& gateway, const std::stop_token& stop, std::uint16_t type, Send send) {
    std::uint32_t number = 0;
    std::memcpy(&number, &gateway[12], sizeof number);
    natpmp_t client{};
    const int opened = initnatpmp(&client, 1, number);
    const std::unique_ptr<natpmp_t, int (*)(natpmp_t*)> closer(&client, closenatpmp);
    NatPmpAnswer answer;
    if (opened < 0 || stop.stop_requested() || send(&client) < 0) {
        return answer;
    }
    const Time deadline = io::now() + natPmpPatience;
    while (answer.error == NATPMP_TRYAGAIN && io::now() < deadline && !stop.stop_requested()) {
        io::sleepUntil(io::now() + 5ms);
        answer.error = readnatpmpresponseorretry(&client, &answer.response);
    }
    return answer.error == 0 && answer.response.type != type ? NatPmpAnswer{} : answer;
}

NatPmpAnswer askForMapping(const IpAddress& gateway, const std::stop_token& stop, std::uint16_t inside,
                           std::uint16_t outside, std::chrono::seconds lease) {
    return askGateway(gateway, stop, NATPMP_RESPTYPE_UDPPORTMAPPING, [&](natpmp_t* client) {
        return sendnewportmappingrequest(client, NATPMP_PROTOCOL_UDP, inside, outside,
                                         static_cast<std::uint32_t>(lease.count()));
    });
}

Forwarding natPmpFailure(int error) {
    const bool refused = error == NATPMP_ERR_NOTAUTHORIZED || error == NATPMP_ERR_NETWORKFAILURE ||
                         error == NATPMP_ERR_OUTOFRESOURCES || error == NATPMP_ERR_UNDEFINEDERROR;
    return refused ? Forwarding{RouterState::Refused, fmt::format("NAT-PMP: {}", strnatpmperr(error))} : Forwarding{};
}

/// Of several, the one on the network that this machine really uses. Through a VPN that may be none.
std::optional<IpAddress> gatewayOf(const IpAddress& local) {
    for (const IpAddress& gateway : io::defaultGateways()) {
        if (isV4(gateway) && io::sourceAddressFor(gateway) == local) {
            return gateway;
        }
    }
    return std::nullopt;
}

} // namespace

Forwarding NatPmpMapping::renew(const IpAddress& local, const std::stop_token& stop) {
    const std::optional<IpAddress> gateway = gatewayOf(local);
    if (!gateway) {
        return {};
    }
    const NatPmpAnswer address = askGateway(*gateway, stop, NATPMP_RESPTYPE_PUBLICADDRESS, sendpublicaddressrequest);
    if (address.error != 0 && address.error != NATPMP_ERR_NETWORKFAILURE) {
        return natPmpFailure(address.error);
    }
    IpAddress outside = ipV4(0, 0, 0, 0);
    std::memcpy(&outside[12], &address.response.pnu.publicaddress.addr, 4);
    if (!isPublic(outside)) {
        return {RouterState::CarrierNat, "NAT-PMP: the router has no public address"};
    }

    m_holder = gateway; // Even if the answer is lost.
    const NatPmpAnswer answer = askForMapping(*gateway, stop, m_port, m_outsidePort, wantedLease);
    if (answer.error != 0) {
        return natPmpFailure(answer.error);
    }
    const auto& granted = answer.response.pnu.newportmapping;
    if (granted.mappedpublicport == 0 || granted.lifetime == 0) {
        return {RouterState::Refused, "NAT-PMP: the router granted nothing"};
    }
    m_outsidePort = granted.mappedpublicport;
    return {RouterState::Open, "NAT-PMP", Address{outside, m_outsidePort},
            std::min(std::chrono::seconds(granted.lifetime), wantedLease)};
}

void NatPmpMapping::remove() {
    if (const std::optional<IpAddress> gateway = std::exchange(m_holder, std::nullopt)) {
        askForMapping(*gateway, {}, m_port, 0, 0s); // The protocol can remove only the sender's own.
    }
}

} // namespace mazerace::server
