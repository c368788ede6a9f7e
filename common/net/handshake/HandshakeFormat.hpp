// The four datagrams of the handshake, to and from bytes.
//
//   client -> Initiation    no cookie yet
//   server <- CookieReply   the server has kept nothing
//   client -> Initiation    again, with the cookie: Noise message 1
//   server <- HandshakeResponse      Noise message 2
//   client -> Completion    Noise message 3
//   server <- any data datagram, which tells the client that it is in
#pragma once

#include "common/net/handshake/Cookie.hpp"
#include "common/net/handshake/HandshakeResult.hpp"

#include <variant>

namespace mazerace::net {

/// An Initiation is padded to outweigh either reply, so a forged sender's address gains an attacker nothing.
constexpr std::size_t initiationBytes = 128;

/// How long the server waits for a Completion.
constexpr Duration handshakeLifetime = 10s;

/// The start of the client's ephemeral key. Replies quote it, which nobody can who did not see the Initiation.
using AttemptTag = std::array<std::uint8_t, 8>;
AttemptTag attemptTagOf(const Key& ephemeral);

struct Initiation {
    int version = transportVersion;
    Key ephemeral{}; ///< This is the whole of Noise message 1.
    Cookie cookie{};
};

struct CookieReply {
    AttemptTag attempt{};
    VersionRange versions;
    Cookie cookie{};
};

struct HandshakeResponse {
    AttemptTag attempt{};
    Bytes noise; ///< Its payload is the connection id.
};

struct Completion {
    ConnectionId id = 0;
    Bytes noise;
};

Bytes encode(const Initiation& initiation);
Bytes encode(const CookieReply& reply);
Bytes encode(const HandshakeResponse& response);
Bytes encode(const Completion& completion);

/// std::monostate stands for anything else.
using HandshakeDatagram = std::variant<std::monostate, Initiation, CookieReply, HandshakeResponse, Completion>;
HandshakeDatagram decodeHandshake(ByteView datagram);

/// Noise hashes this in, so two sides that were led to disagree about the version never get the same keys.
Bytes noisePrologue();

} // namespace mazerace::net
