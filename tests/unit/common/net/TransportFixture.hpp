// A listener and its clients on a simulated network, in virtual time.
#pragma once

#include "common/net/ClientTransport.hpp"
#include "common/net/FaultyLink.hpp"
#include "common/net/ServerTransport.hpp"

#include <functional>

namespace mazerace::net {

constexpr Address serverAddress{ipV4(192, 0, 2, 1), 4000};
constexpr Duration tickTime = ticksToDuration(1);
constexpr Faults poorLink{75ms, 20ms, 0.05, 0.02};
constexpr Faults awfulLink{200ms, 40ms, 0.25, 0.05};

/// Port `port` of made-up host number `host`.
constexpr Address hostAddress(int host, int port = 5000) {
    return {ipV4(10, 0, static_cast<std::uint8_t>(host / 256), static_cast<std::uint8_t>(host % 256)),
            static_cast<std::uint16_t>(port)};
}

Bytes randomBytes(Random& random, std::size_t count);

/// Every copy of a datagram with one bit changed in one byte, every proper prefix, and one with a byte added.
std::vector<Bytes> damagedCopies(const Bytes& datagram);

std::size_t totalBytes(const std::vector<Datagram>& datagrams);

struct RigClient {
    KeyPair keys;
    Address address;
    ClientTransport dialer;
    bool trusting = true;
    bool stalled = false; ///< It does not flush.
    std::vector<Message> inbox;

    bool connected() const { return dialer.state() == ClientTransport::State::Connected; }
};

struct TransportFixture {
    explicit TransportFixture(const std::string& seed, Faults faults = {}, std::size_t maxConnections = 16);

    RigClient& dial(const Address& from = hostAddress(1), const std::vector<Address>& candidates = {serverAddress});

    /// Dials and waits until both ends have heard each other. Throws if they do not.
    RigClient& connect(const Address& from = hostAddress(1));

    /// Delivers what is due, polls, and flushes everybody.
    void tick();
    void run(Duration duration);
    bool runUntil(const std::function<bool()>& done, Duration limit);

    void setFaults(Faults faults);
    PeerId peerOf(const RigClient& client) const;
    std::size_t count(PeerEvent::Kind kind) const;
    std::vector<Bytes> serverReceived(Delivery delivery) const;

    /// What the listener or a client sends now, kept off the network.
    std::vector<Datagram> flushServer();
    std::vector<Datagram> flushClient(RigClient& client) const;
    void pollServer();

    Time now{1h};
    Random random;
    KeyPair serverKeys;
    ServerTransport listener;
    FaultyLink up;   ///< Its datagrams bear the sender's address.
    FaultyLink down; ///< Its datagrams bear the receiver's.
    std::deque<RigClient> clients;
    std::vector<PeerEvent> events;
    std::map<Key, PeerId> peers;
    std::vector<Datagram> sentUp;
    std::vector<Datagram> sentDown;
};

inline Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

} // namespace mazerace::net
