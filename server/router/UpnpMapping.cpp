#include "server/router/UpnpMapping.hpp"

#include "common/io/sockets/NetworkText.hpp"

#include <fmt/core.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <charconv>

namespace mazerace::server {
namespace {

constexpr std::string_view mappingLabel = "Mazerace";
constexpr int portsToTry = 8;
constexpr Duration doubtfulLease = 10s; ///< For a router that falls silent just after it has agreed.

constexpr int invalidArguments = 402;
constexpr int notAuthorised = 606;
constexpr int portTaken = 718;
constexpr int onlyPermanentLeases = 725;
constexpr int portTakenOtherwise = 729;

/// The words are the library's, so no text of the router's own gets any further.
Forwarding upnpFailure(int error) {
    if (error < 0) { // No answer, or one that was cut short.
        return {};
    }
    const char* words = strupnperror(error);
    return {RouterState::Refused, fmt::format("UPnP error {}: {}", error, words != nullptr ? words : "unknown")};
}

std::uint16_t portAfter(std::uint16_t port) {
    return port == 65535 ? std::uint16_t{1024} : static_cast<std::uint16_t>(port + 1);
}

} // namespace

Forwarding UpnpMapping::renew(const IpAddress& local, const std::stop_token& stop) {
    Forwarding outcome;
    // It searches every time, since a router that reboots may come back on another port.
    for (const UpnpService& service : findUpnpRouter(local, stop).connections) {
        std::array<char, 64> text{};
        const int error = UPNP_GetExternalIPAddress(service.url.c_str(), service.type.c_str(), text.data());
        if (error < 0 || error == notAuthorised) {
            return upnpFailure(error);
        }
        const IpAddress outside = io::parseNetwork(text.data()).value_or(IpAddress{});
        if (isV4(outside) && isPublic(outside)) {
            return map({service, local, m_outsidePort}, outside, stop);
        }
        outcome = {RouterState::CarrierNat, "UPnP: the router has no public address"};
    }
    return outcome;
}

Forwarding UpnpMapping::map(Slot slot, const IpAddress& outside, const std::stop_token& stop) {
    for (int tries = 0; tries < portsToTry && !stop.stop_requested(); ++tries) {
        const int error = claim(slot);
        if (error == 0) {
            m_outsidePort = slot.outsidePort;
            const Entry granted = lookUp(slot); // The router may have shortened the lease.
            return {RouterState::Open, "UPnP", Address{outside, m_outsidePort},
                    granted.error < 0 ? doubtfulLease : granted.lease};
        }
        if (error != portTaken && error != portTakenOtherwise) {
            return upnpFailure(error);
        }
        slot.outsidePort = portAfter(slot.outsidePort);
    }
    return upnpFailure(portTaken);
}

int UpnpMapping::claim(const Slot& slot) {
    // Some routers would let us overwrite another machine's mapping.
    const Entry entry = lookUp(slot);
    if (entry.error == UPNPCOMMAND_HTTP_ERROR || entry.owner == Entry::Owner::Person) {
        return entry.error;
    }
    if (entry.owner == Entry::Owner::Another) {
        return portTaken;
    }
    int error = add(slot, wantedLease);
    if (error == onlyPermanentLeases || error == invalidArguments) {
        error = add(slot, 0s);
    }
    if (error == portTaken && entry.owner == Entry::Owner::Us) { // It will not renew, so this waits for the end.
        error = 0;
    }
    if (error == 0 || error == UPNPCOMMAND_HTTP_ERROR) { // Perhaps only the answer was lost.
        m_held = slot;
    }
    return error;
}

int UpnpMapping::add(const Slot& slot, std::chrono::seconds lease) const {
    return UPNP_AddPortMapping(slot.service.url.c_str(), slot.service.type.c_str(),
                               std::to_string(slot.outsidePort).c_str(), std::to_string(m_port).c_str(),
                               io::networkText(slot.local).c_str(), std::string(mappingLabel).c_str(), "UDP", nullptr,
                               std::to_string(lease.count()).c_str());
}

UpnpMapping::Entry UpnpMapping::lookUp(const Slot& slot) const {
    using Text = std::array<char, 80>; // The most that the library writes.
    Text client{};
    Text port{};
    Text label{};
    Text enabled{};
    Text lease{};
    Entry entry;
    entry.error = UPNP_GetSpecificPortMappingEntry(
        slot.service.url.c_str(), slot.service.type.c_str(), std::to_string(slot.outsidePort).c_str(), "UDP", nullptr,
        client.data(), port.data(), label.data(), enabled.data(), lease.data());
    if (entry.error != 0) {
        return entry;
    }
    if (client.data() != io::networkText(slot.local) || port.data() != std::to_string(m_port) || enabled[0] == '0') {
        entry.owner = Entry::Owner::Another;
        return entry;
    }
    // Not every router keeps the label.
    const bool ours = label.data() == mappingLabel || (m_held && m_held->outsidePort == slot.outsidePort);
    entry.owner = ours ? Entry::Owner::Us : Entry::Owner::Person;
    int seconds = 0; // Which is for ever.
    std::from_chars(lease.data(), lease.data() + lease.size(), seconds);
    entry.lease = seconds > 0 ? std::min(std::chrono::seconds(seconds), wantedLease) : wantedLease;
    return entry;
}

void UpnpMapping::remove() {
    if (!m_held) {
        return;
    }
    // After a reboot, the port may have gone to another machine.
    if (const Entry entry = lookUp(*m_held);
        entry.owner != Entry::Owner::Another && entry.error != UPNPCOMMAND_HTTP_ERROR) {
        UPNP_DeletePortMapping(m_held->service.url.c_str(), m_held->service.type.c_str(),
                               std::to_string(m_held->outsidePort).c_str(), "UDP", nullptr);
    }
    m_held.reset();
}

} // namespace mazerace::server
