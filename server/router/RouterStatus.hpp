// What the home router has done about a port.
#pragma once

#include "common/base/Address.hpp"

#include <optional>
#include <string>

namespace mazerace::server {

struct RouterStatus {
    enum class State {
        Asking,
        Open,       ///< `outside` is set: the router forwards it, or this machine has a public IPv4 address itself.
        NoNetwork,  ///< This machine has no route to anywhere else.
        NoAnswer,   ///< The router speaks none of the protocols, or has them turned off.
        Refused,    ///< It answered, and would not.
        CarrierNat, ///< It has no public address of its own, so a mapping is no use, and none is left.
    };

    State state = State::Asking;
    std::optional<Address> outside; ///< IPv4. Its port may differ from the one inside.
    std::optional<Address> ipv6;    ///< This machine's public IPv6 address, if it has one, whatever the state.
    bool ipv6Open = false;          ///< The router has said that its firewall lets that port in.
    std::string detail;             ///< For the log: the protocol that worked, or the router's error. Clean text.

    friend bool operator==(const RouterStatus&, const RouterStatus&) = default;
};

} // namespace mazerace::server
