// A connection of either role faces a peer that has the keys and no manners. The input is sealed before it is sent,
// so it reaches the frames behind the tag. Whatever comes, memory stays bounded, what goes out is well-formed, and an
// unproved address gets no more than it sent.
#include "common/net/WirePrimitives.hpp"
#include "common/net/connection/Connection.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::net {
namespace {

using test::FuzzInput;
using test::require;

enum class Step { Forge, Seal, SealFrames, SealFragments, Echo, Replay, Skip, Move, Send, Flush, Poll, Close, Count };

/// An address is told from the others by its port. The handshake was made at port 0.
struct Place {
    bool proved = false;
    std::size_t creditBytes = 0;
    std::optional<PathToken> token;
};

HandshakeResult sessionOf(bool server) {
    return server ? HandshakeResult{Role::Server, 7, {{1}, {2}}} : HandshakeResult{Role::Client, 7, {{2}, {1}}};
}

class Scene {
public:
    explicit Scene(bool server)
        : m_maxMessageBytes(server ? maxClientReliableBytes : maxReliableBytes),
          m_connection(sessionOf(server), Random(Digest{}), m_now),
          m_peer(sessionOf(!server)) {
        m_places[0].proved = true;
    }

    void step(FuzzInput& input) {
        switch (input.choice<Step>()) {
        case Step::Forge:
            expectIgnored(input.someBytes(1300));
            break;
        case Step::Seal:
            sealAndSend(input.someBytes(1300));
            break;
        case Step::SealFrames: {
            Bytes plaintext = encode(Packet{honestAck()});
            putBytes(plaintext, input.someBytes(1200));
            sealAndSend(plaintext);
            break;
        }
        case Step::SealFragments:
            sendFragments(input);
            break;
        case Step::Echo:
            echo(m_places[input.below(m_places.size())]);
            break;
        case Step::Replay:
            expectIgnored(m_lastAccepted);
            break;
        case Step::Skip:
            for (std::size_t count = input.size(300); count > 0; --count) {
                m_held = m_peer.seal(encode(Packet{honestAck()}));
            }
            break;
        case Step::Move:
            m_port = static_cast<std::uint16_t>(input.below(m_places.size()));
            send(m_held);
            break;
        case Step::Send: {
            const Delivery delivery = input.flag() ? Delivery::Reliable : Delivery::Unreliable;
            m_connection.send({delivery, Bytes(input.size(delivery == Delivery::Reliable ? 300'000 : 1200))});
            break;
        }
        case Step::Flush:
            m_now += input.pause(11'000);
            flush();
            break;
        case Step::Poll:
            poll();
            break;
        default:
            input.flag() ? m_connection.close() : m_connection.closeWhenDelivered(m_now);
        }
        require(m_connection.queuedBytes() < 3 * ReliableSender::maxQueuedBytes, "memory is bounded");
    }

private:
    Ack honestAck() const {
        return {static_cast<std::uint16_t>(m_peer.received().newest()), m_peer.received().recentlyMissing()};
    }

    bool send(ByteView datagram) {
        const std::int64_t bytesBefore = m_connection.stats().bytesIn;
        m_connection.handleDatagram({.port = m_port}, datagram, m_now);
        if (m_connection.stats().bytesIn == bytesBefore) {
            return false;
        }
        m_places[m_port].creditBytes += datagram.size();
        m_lastAccepted = Bytes(datagram.begin(), datagram.end());
        return true;
    }

    void expectIgnored(ByteView datagram) { require(!send(datagram), "forgeries and replays are ignored"); }

    void sealAndSend(ByteView plaintext) {
        if (const std::optional<Packet> packet = decodePacket(plaintext)) {
            const Bytes canonical = encode(*packet);
            require(canonical.size() == encodedBytes(*packet), "a packet knows its size");
            require(encode(decodePacket(canonical).value()) == canonical, "a packet survives the wire");
            for (Place& place : m_places) {
                place.proved = place.proved || (packet->echo && packet->echo == place.token);
            }
        }
        send(m_peer.seal(plaintext));
    }

    /// Runs of large fragments, which a short input could not spell out.
    void sendFragments(FuzzInput& input) {
        const std::uint64_t first = input.size(600);
        const Bytes filler(input.size(maxFragmentBytes + 4));
        const bool endsMessage = input.flag();
        const std::uint64_t end = first + input.size(300);
        for (std::uint64_t index = first; index < end && m_connection.isOpen(); ++index) {
            sealAndSend(encode(Packet{.ack = honestAck(), .fragments = {{index, endsMessage, filler}}}));
        }
    }

    void echo(const Place& place) { sealAndSend(encode(Packet{.ack = honestAck(), .echo = place.token})); }

    void flush() {
        std::vector<Datagram> out;
        m_connection.flush(m_now, out);
        require(out.size() <= Connection::maxDatagramsPerFlush, "a flush is bounded");
        for (const Datagram& datagram : out) {
            const std::optional<PacketCipher::Opened> opened = m_peer.open(datagram.bytes);
            require(opened.has_value(), "datagrams are sealed, fresh and small enough");
            m_peer.accept(opened->counter);
            const std::optional<Packet> packet = decodePacket(opened->plaintext);
            require(packet.has_value(), "packets are well-formed");

            Place& place = m_places.at(datagram.address.port);
            place.token = packet->challenge;
            if (!place.proved) {
                require(datagram.bytes.size() <= place.creditBytes, "no amplification");
                place.creditBytes -= datagram.bytes.size();
            }
        }
        require(m_places.at(m_connection.provedAddress().port).proved, "only an echo proves an address");
        const LinkStats& stats = m_connection.stats();
        require(stats.roundTrip >= 0s && stats.jitter >= 0s, "times are not negative");
        require(std::min(stats.lossIn, stats.lossOut) >= 0 && std::max(stats.lossIn, stats.lossOut) <= 1,
                "loss is a share");
    }

    void poll() {
        while (const std::optional<Message> message = m_connection.pollMessage()) {
            const bool reliable = message->delivery == Delivery::Reliable;
            require(message->bytes.size() <= (reliable ? m_maxMessageBytes : maxUnreliableBytes), "sizes are bounded");
        }
    }

    Time m_now{};
    std::size_t m_maxMessageBytes;
    Connection m_connection;
    PacketCipher m_peer;
    std::array<Place, 3> m_places;
    std::uint16_t m_port = 0;
    Bytes m_lastAccepted;
    Bytes m_held;
};

} // namespace
} // namespace mazerace::net

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::FuzzInput input(data, size);
    mazerace::net::Scene scene(input.flag());
    while (!input.empty()) {
        scene.step(input);
    }
    return 0;
}
