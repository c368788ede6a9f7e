// What came of asking a router to forward an IPv4 port.
#pragma once

#include "common/base/Time.hpp"
#include "server/router/RouterStatus.hpp"

namespace mazerace::server {

using RouterState = RouterStatus::State;

/// Short, so that a crash leaves nothing for long and a rebooted router is soon told again. Routers may refuse less.
constexpr std::chrono::seconds wantedLease = 120s;

struct Forwarding {
    RouterState state = RouterState::NoAnswer;
    std::string detail{};
    std::optional<Address> outside{};
    Duration lease{}; ///< How long it can be counted on.
};

} // namespace mazerace::server
