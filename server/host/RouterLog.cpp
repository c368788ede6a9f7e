#include "server/host/RouterLog.hpp"

#include "common/io/sockets/HostNames.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

struct RouterWords {
    const char* state;
    const char* sentence;
};

RouterWords wordsFor(RouterStatus::State state) {
    switch (state) {
    case RouterStatus::State::Open:
        return {"open", "players on the internet can connect to "};
    case RouterStatus::State::NoNetwork:
        return {"no_network", "this machine has no route to the internet"};
    case RouterStatus::State::Refused:
        return {"refused", "the router refused to open the port"};
    case RouterStatus::State::CarrierNat:
        return {"carrier_nat", "this network has no public IPv4 address"};
    case RouterStatus::State::Asking:
    case RouterStatus::State::NoAnswer:
        break;
    }
    return {"no_answer", "no router answered by NAT-PMP or UPnP"};
}

} // namespace

LogLine routerLogLine(const RouterStatus& status) {
    const RouterWords words = wordsFor(status.state);
    const std::string address = status.outside ? io::toString(*status.outside) : "";
    std::string text = words.sentence + address;
    if (!status.detail.empty()) {
        text += fmt::format(" ({})", status.detail);
    }
    LogLine::Fields fields{{"state", words.state}, {"address", address}, {"detail", status.detail}};
    if (status.ipv6) {
        const std::string ipv6 = io::toString(*status.ipv6);
        text += fmt::format("; over IPv6, {} {}", ipv6, status.ipv6Open ? "is open" : "may be behind a firewall");
        fields.push_back({"ipv6_address", ipv6});
        fields.push_back({"ipv6_state", status.ipv6Open ? "open" : "unknown"});
    }
    return status.state == RouterStatus::State::Open ? LogLine::info("router_changed", text, fields)
                                                     : LogLine::warning("router_changed", text, fields);
}

} // namespace mazerace::server
