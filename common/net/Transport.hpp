// What both ends of the secure transport show to their users. docs/contributors/protocol.md gives the bytes.
//
// The transport touches no socket and no clock. Its owner hands in each datagram that arrives, polls for messages,
// and calls flush() every tick to collect the datagrams to send.
#pragma once

#include "common/base/Datagram.hpp"
#include "common/base/Time.hpp"

namespace mazerace::net {

/// Changes only if the handshake or the framing does. Messages negotiate their own versions.
constexpr int transportVersion = 1;

struct VersionRange {
    int oldest = 0;
    int newest = 0;

    constexpr bool contains(int version) const { return oldest <= version && version <= newest; }
    friend bool operator==(const VersionRange&, const VersionRange&) = default;
};

/// With its UDP and IPv6 headers this fits in 1,280 bytes, which every IPv6 path must carry.
constexpr std::size_t maxDatagramBytes = 1200;

constexpr std::size_t maxUnreliableBytes = 1140;
constexpr std::size_t maxReliableBytes = 256 * 1024;     ///< From the server.
constexpr std::size_t maxClientReliableBytes = 4 * 1024; ///< From a client.

/// A connection that hears nothing for this long is closed.
constexpr Duration silenceTimeout = 10s;

enum class Delivery {
    Unreliable, ///< At most once, and never after a newer one.
    Reliable,   ///< Exactly once, in order.
};

struct Message {
    Delivery delivery = Delivery::Unreliable;
    Bytes bytes;
};

/// Both ends give the same reason, unless the close frames are lost and one of them times out.
enum class CloseReason {
    Closed,    ///< On purpose.
    TimedOut,  ///< Nothing was heard for silenceTimeout.
    Overflow,  ///< One end does not acknowledge what it is sent, or a size or queue passed its limit.
    Violation, ///< One end holds the keys but broke the rules.
};

struct LinkStats {
    Duration roundTrip{};      ///< Smoothed, without the time that the peer sat on its ack. Zero until measured.
    Duration jitter{};         ///< The mean deviation of the round trip.
    double lossIn = 0;         ///< From 0 to 1, over roughly the last 128 datagrams.
    double lossOut = 0;        ///< The same, as the peer reports it.
    std::int64_t bytesIn = 0;  ///< UDP payload since the handshake.
    std::int64_t bytesOut = 0; ///< The same.
    Time lastHeard{};
};

} // namespace mazerace::net
