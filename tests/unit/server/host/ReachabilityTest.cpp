#include "server/host/Reachability.hpp"

#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/NetworkText.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::server {
namespace {

using Reach = protocol::InviteInfo::Reach;
using State = RouterStatus::State;
using Texts = std::vector<std::string>;

IpAddress ip(std::string_view text) {
    return io::parseIp(text).value();
}

NetworkFacts atHome(std::optional<RouterStatus> router) {
    return {.listening = {.port = 7461}, .own = {ip("192.168.1.20")}, .router = std::move(router), .hosted = true};
}

bool advises(const Reachability& reachability, std::string_view words) {
    return reachability.advice.find(words) != std::string::npos;
}

} // namespace

TEST_CASE("A game is said to be open to anyone only when it has a public IPv4 address that leads to it") {
    const Reachability open = reachabilityOf(atHome(RouterStatus{State::Open, Address{ip("203.0.113.7"), 40000}}));
    CHECK(open.reach == Reach::Anyone);
    CHECK(serverLink(open, "KEY") == "mazerace://203.0.113.7:40000/?or=192.168.1.20:7461&key=KEY");
    CHECK(reachabilityOf(atHome(RouterStatus{})).reach == Reach::AskingRouter);

    const std::vector<std::pair<std::optional<RouterStatus>, std::string>> shut{
        {RouterStatus{State::NoAnswer}, "Turn on UPnP"},
        {RouterStatus{State::Refused}, "forward UDP port 7461"},
        {RouterStatus{State::CarrierNat}, "provider"},
        {RouterStatus{State::NoNetwork}, "no route"}};
    for (const auto& [router, advice] : shut) {
        CAPTURE(advice);
        NetworkFacts facts = atHome(router);
        CHECK(reachabilityOf(facts).reach == Reach::LocalOnly);
        CHECK(advises(reachabilityOf(facts), advice));
        CHECK(reachabilityOf(facts).publicAddresses.empty());

        facts.own.insert(facts.own.end(), {ip("2001:db8::1"), ip("2001:db8::2")});
        const Reachability withV6 = reachabilityOf(facts);
        CHECK(withV6.reach == Reach::LocalOnly);
        CHECK(withV6.publicAddresses == Texts{"[2001:db8::1]:7461"});
        CHECK(withV6.advice.ends_with("Friends with IPv6 may get in too."));
        CHECK(withV6.advice.size() <= protocol::maxReasonCharacters);
    }
    CHECK(reachabilityOf(atHome(RouterStatus{State::CarrierNat, {}, Address{ip("2001:db8::1"), 7461}, true})).reach ==
          Reach::Ipv6Only);
}

TEST_CASE("What a host has set up by hand is not overstated") {
    NetworkFacts facts = atHome(std::nullopt);
    CHECK(reachabilityOf(facts).reach == Reach::Unknown);
    CHECK(advises(reachabilityOf(facts), "with no link"));
    facts.told = {"maze.example", 0};
    CHECK(reachabilityOf(facts).reach == Reach::Anyone);
    CHECK(advises(reachabilityOf(facts), "anyone who knows the address"));
    facts.router = {State::CarrierNat};
    CHECK(reachabilityOf(facts).reach == Reach::LocalOnly);
    CHECK(reachabilityOf(facts).publicAddresses == Texts{"maze.example:7461"});
}

TEST_CASE("A server's invite has the addresses that it listens on, or the one that it is told") {
    NetworkFacts facts{.listening = {.port = 7500}};
    CHECK(reachabilityOf(facts).reach == Reach::ComputerOnly);
    CHECK(reachabilityOf(facts).localAddresses == Texts{"127.0.0.1:7500"});
    facts.own = {ip("10.0.0.5"), ip("2001:db8::1")};
    CHECK(serverLink(reachabilityOf(facts), "KEY") == "mazerace://[2001:db8::1]:7500/?or=10.0.0.5:7500&key=KEY");
    facts.listening.ip = ip("0.0.0.0");
    CHECK(serverLink(reachabilityOf(facts), "KEY") == "mazerace://10.0.0.5:7500/?key=KEY");
    CHECK(reachabilityOf(facts).reach == Reach::Unknown);
    facts.told = io::parseHostPort("maze.example", 0).value();
    CHECK(serverLink(reachabilityOf(facts), "KEY") == "mazerace://maze.example:7500/?key=KEY");
    CHECK(reachabilityOf(facts).reach == Reach::Anyone);
    facts.told = io::parseHostPort("192.168.1.2:7460", 0).value();
    CHECK(serverLink(reachabilityOf(facts), "KEY") == "mazerace://192.168.1.2:7460/?key=KEY");
    CHECK(reachabilityOf(facts).reach == Reach::Unknown);
}

TEST_CASE("The local network is private addresses and the machine's own networks, but not its gateway") {
    const std::vector<io::Interface> own{
        {ip("192.168.1.20"), 24, true}, {ip("198.51.100.20"), 25, true}, {ip("2001:db8:0:1::20")}};
    const std::vector gateways{ip("192.168.1.1")};
    for (const char* nearby : {"127.0.0.1", "::1", "192.168.1.9", "10.1.2.3", "172.31.0.1", "fd00::9", "fe80::9",
                               "198.51.100.127", "2001:db8:0:1::9"}) {
        CAPTURE(nearby);
        CHECK(io::isNeighbour(ip(nearby), own, gateways));
    }
    for (const char* afar :
         {"192.168.1.1", "172.32.0.1", "100.64.0.9", "198.51.100.128", "203.0.113.7", "2001:db8:0:2::9"}) {
        CAPTURE(afar);
        CHECK(!io::isNeighbour(ip(afar), own, gateways));
    }
}

} // namespace mazerace::server
