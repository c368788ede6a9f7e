#include "server/host/Reachability.hpp"

#include "common/invite/Invite.hpp"
#include "common/io/sockets/NetworkText.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

using Reach = protocol::InviteInfo::Reach;
using RouterState = RouterStatus::State;

constexpr std::size_t mostOfAKind = 3;

void addAddresses(Reachability& reachability, const NetworkFacts& facts) {
    const auto add = [&](const Address& address) {
        auto& list = isPublic(address.ip) ? reachability.publicAddresses : reachability.localAddresses;
        if (const std::string text = io::toString(address);
            list.size() < mostOfAKind && std::ranges::count(list, text) == 0) {
            list.push_back(text);
        }
    };
    const IpAddress& bound = facts.listening.ip;
    const bool onlyV4 = bound == ipV4(0, 0, 0, 0);
    const bool everywhere = onlyV4 || bound == IpAddress{};
    const RouterStatus router = facts.router.value_or(RouterStatus{});
    if (router.outside) {
        add(*router.outside);
    }
    if (router.ipv6 && everywhere && !onlyV4) {
        add(*router.ipv6);
    }
    bool hasPublicV6 = router.ipv6.has_value() || onlyV4; // A machine may have dozens, and one is enough.
    for (const IpAddress& ip : everywhere ? facts.own : std::vector{bound}) {
        if (isV4(ip) || (isPublic(ip) ? !std::exchange(hasPublicV6, true) : !onlyV4)) {
            add({ip, facts.listening.port});
        }
    }
    if (reachability.publicAddresses.empty() && reachability.localAddresses.empty()) {
        add({ipV4(127, 0, 0, 1), facts.listening.port});
    }
}

std::string whyShut(const NetworkFacts& facts) {
    const std::string byHand =
        fmt::format("or forward UDP port {} to this computer and give the public address {}.", facts.listening.port,
                    facts.hosted ? "in Settings" : "with --public-address");
    switch (facts.router.value().state) {
    case RouterState::CarrierNat:
        return "The router has no public address: your provider shares one, or there is a second router. Let a friend "
               "host, or play on a server.";
    case RouterState::Refused:
        return "The router refused to open a port. Allow UPnP in its settings, " + byHand;
    case RouterState::NoNetwork:
        return "This computer has no route to the internet. Connect it, and the router is asked again.";
    default:
        return "The router did not answer. Turn on UPnP in its settings, " + byHand;
    }
}

std::pair<Reach, std::string> verdictOn(const NetworkFacts& facts, const Reachability& reachability) {
    const auto first = [](const std::vector<std::string>& addresses) {
        return addresses.empty() ? std::nullopt : io::parseIp(addresses.front());
    };
    const std::optional<IpAddress> outside = first(reachability.publicAddresses);
    if (outside && isV4(*outside)) {
        return {Reach::Anyone,
                fmt::format("{} If a friend cannot get in, let Mazerace through this computer’s firewall.",
                            facts.router ? "The port is open, to invites and this network only."
                                         : "So can anyone who knows this computer’s address.")};
    }
    if (!outside && isLoopback(first(reachability.localAddresses).value())) {
        return {Reach::ComputerOnly, isLoopback(facts.listening.ip)
                                         ? "The server was told to listen only here, by --bind."
                                         : "The computer that hosts is on no network. Connect it, and host again."};
    }
    if (!facts.router) {
        const std::string advice = fmt::format(
            "Open the router is off, in Settings or by --no-lan. Turn it on for friends elsewhere. If UDP port {} is "
            "forwarded by hand, anyone who finds it gets in, with no link.",
            facts.listening.port);
        return {Reach::Unknown, facts.hosted ? advice : ""};
    }
    if (facts.router->state == RouterState::Asking) {
        return {Reach::AskingRouter, ""};
    }
    if (outside && facts.router->ipv6Open) {
        return {Reach::Ipv6Only, whyShut(facts)};
    }
    return {Reach::LocalOnly, whyShut(facts) + (outside ? " Friends with IPv6 may get in too." : "")};
}

} // namespace

Reachability reachabilityOf(const NetworkFacts& facts) {
    Reachability reachability;
    if (!facts.told || facts.hosted) { // A neighbour may not be able to come in by way of the router.
        addAddresses(reachability, facts);
        std::tie(reachability.reach, reachability.advice) = verdictOn(facts, reachability);
    }
    if (facts.told) {
        const std::string told = io::toString(
            io::HostPort{facts.told->host, facts.told->port != 0 ? facts.told->port : facts.listening.port});
        std::erase(reachability.publicAddresses, told);
        reachability.publicAddresses.insert(reachability.publicAddresses.begin(), told);
        const std::optional<IpAddress> ip = io::parseIp(told);
        const RouterState router = facts.router.value_or(RouterStatus{}).state;
        if (facts.hosted && (router == RouterState::CarrierNat || router == RouterState::NoNetwork)) {
            reachability.advice = whyShut(facts) + " The link has the public address too.";
        } else if (reachability.reach != Reach::Anyone && (!ip || isPublic(*ip))) {
            reachability.reach = Reach::Anyone;
            reachability.advice = fmt::format("{}That is, if {} leads to this computer, as the Settings say.",
                                              facts.router ? "" : "So can anyone who knows the address. ", told);
        }
    }
    return reachability;
}

std::string serverLink(const Reachability& reachability, const std::string& fingerprint) {
    Invite invite{.fingerprint = fingerprint};
    for (const auto* list : {&reachability.publicAddresses, &reachability.localAddresses}) {
        for (const std::string& address : *list) {
            invite.addresses.push_back(io::parseHostPort(address).value());
        }
    }
    return linkOf(invite);
}

} // namespace mazerace::server
