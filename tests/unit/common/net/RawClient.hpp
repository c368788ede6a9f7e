// A client that does the handshake properly and then sends whatever a test tells it to.
#pragma once

#include "tests/unit/common/net/TransportFixture.hpp"

namespace mazerace::net {

class RawClient {
public:
    explicit RawClient(TransportFixture& rig, const Address& address = hostAddress(99))
        : m_rig(rig), m_address(address), m_cipher(shakeHands(rig, address)), m_peer(rig.events.back().peer) {}

    PeerId peer() const { return m_peer; }

    void send(ByteView plaintext) { m_rig.listener.handleDatagram(m_address, m_cipher.seal(plaintext), m_rig.now); }
    void send(const Packet& packet) { send(encode(packet)); }
    Bytes seal(const Packet& packet) { return m_cipher.seal(encode(packet)); }

private:
    static HandshakeResult shakeHands(TransportFixture& rig, const Address& address) {
        ClientHandshake initiator(makeKeyPair(rig.random), serverAddress, rig.random.split(), rig.now);
        const auto exchange = [&] {
            std::vector<Datagram> out;
            initiator.flush(rig.now, out);
            rig.listener.handleDatagram(address, out.at(0).bytes, rig.now);
            for (const Datagram& reply : rig.flushServer()) {
                initiator.handle(decodeHandshake(reply.bytes), rig.now);
            }
        };
        exchange();
        exchange();
        const HandshakeResult session = initiator.complete(rig.now);
        exchange();
        rig.pollServer();
        return session;
    }

    TransportFixture& m_rig;
    Address m_address;
    PacketCipher m_cipher;
    PeerId m_peer;
};

} // namespace mazerace::net
