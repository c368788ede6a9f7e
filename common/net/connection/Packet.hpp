// The plaintext of a data datagram: an acknowledgement, then any number of frames.
//
// A frame is a type, a length and a body, so a reader skips the types that it does not know. The exception is the
// unreliable message, which nearly every packet has: it comes last and saves its length.
#pragma once

#include "common/net/Transport.hpp"

#include <array>

namespace mazerace::net {

/// Says which of the peer's last 33 datagrams arrived. On a clean link that takes four bytes.
struct Ack {
    static constexpr std::uint64_t span = 32;
    static constexpr std::chrono::milliseconds maxDelay{16383}; ///< Two bytes of varint.

    std::uint16_t newestLowBits = 0;
    std::uint32_t missing = 0;         ///< Bit n is set if counter newest - 1 - n has not arrived.
    std::chrono::milliseconds delay{}; ///< Since the newest arrived.
};

/// A piece of a reliable message. Pieces are numbered from 0 through all the messages of a connection.
struct Fragment {
    std::uint64_t index = 0;
    bool endsMessage = false;
    ByteView bytes;
};

using PathToken = std::array<std::uint8_t, 8>;

/// Its views point into the bytes that it was decoded from, or into the queues that it was filled from.
struct Packet {
    Ack ack;
    std::optional<PathToken> challenge;
    std::optional<PathToken> echo;
    std::vector<Fragment> fragments;
    std::optional<CloseReason> close;
    std::optional<ByteView> unreliable;
};

std::size_t encodedBytes(const Fragment& fragment);
std::size_t encodedBytes(const Packet& packet);
Bytes encode(const Packet& packet);
std::optional<Packet> decodePacket(ByteView plaintext);

} // namespace mazerace::net
