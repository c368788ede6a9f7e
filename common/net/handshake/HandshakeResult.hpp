// What a finished handshake hands to the connection that follows it.
#pragma once

#include "common/base/Address.hpp"
#include "common/net/Keys.hpp"

namespace mazerace::net {

enum class Role { Client, Server };

/// Drawn at random by the server. It finds the connection whatever address a datagram comes from.
using ConnectionId = std::uint32_t;

struct SessionKeys {
    Key send{};
    Key receive{};
};

struct HandshakeResult {
    Role role = Role::Client; ///< Ours.
    ConnectionId id = 0;
    SessionKeys keys;
    Key peerKey{};
    Address peerAddress; ///< The handshake has shown that the peer receives there.
};

} // namespace mazerace::net
