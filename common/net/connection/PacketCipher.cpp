#include "common/net/connection/PacketCipher.hpp"

#include "common/net/Crypto.hpp"
#include "common/net/Transport.hpp"
#include "common/net/WirePrimitives.hpp"

namespace mazerace::net {
namespace {

constexpr std::uint16_t dataMark = 0x8000;
constexpr Counter counterCycle = 0x8000;
constexpr std::size_t counterBytes = 2;
constexpr std::size_t longHeaderBytes = counterBytes + sizeof(ConnectionId);

/// The counter nearest to `expected` that ends in these 15 bits.
Counter expandCounter(Counter lowBits, Counter expected) {
    const Counter stepsAhead = (lowBits - expected) % counterCycle;
    const Counter ahead = expected + stepsAhead;
    return stepsAhead >= counterCycle / 2 && ahead >= counterCycle ? ahead - counterCycle : ahead;
}

} // namespace

std::optional<ConnectionId> peekConnectionId(ByteView datagram) {
    WireReader reader(datagram);
    reader.bytes(counterBytes);
    const auto id = reader.number<ConnectionId>();
    return reader.ok() ? std::optional(id) : std::nullopt;
}

std::size_t PacketCipher::overheadBytes() const {
    return (m_role == Role::Client ? longHeaderBytes : counterBytes) + tagBytes;
}

Bytes PacketCipher::seal(ByteView plaintext) {
    const Counter counter = m_nextCounter++;
    Bytes datagram = spareBuffer();
    datagram.reserve(overheadBytes() + plaintext.size());
    putNumber(datagram, static_cast<std::uint16_t>(dataMark | counter % counterCycle));
    if (m_role == Role::Client) {
        putNumber(datagram, m_id);
    }
    std::array<std::uint8_t, longHeaderBytes> header{};
    std::ranges::copy(datagram, header.begin());
    encrypt(m_keys.send, counter, ByteView(header).first(datagram.size()), plaintext, datagram);
    return datagram;
}

std::optional<PacketCipher::Opened> PacketCipher::open(ByteView datagram) const {
    const std::size_t headerBytes = m_role == Role::Server ? longHeaderBytes : counterBytes;
    if (!isDataDatagram(datagram) || datagram.size() < headerBytes || datagram.size() > maxDatagramBytes) {
        return std::nullopt;
    }
    const Counter lowBits = WireReader(datagram).number<std::uint16_t>() % counterCycle;
    const Counter counter = expandCounter(lowBits, m_received.newest() + 1);
    if (!m_received.isFresh(counter)) {
        return std::nullopt;
    }
    std::optional<Bytes> plaintext =
        decrypt(m_keys.receive, counter, datagram.first(headerBytes), datagram.subspan(headerBytes));
    if (!plaintext) {
        return std::nullopt;
    }
    return Opened{counter, std::move(*plaintext)};
}

} // namespace mazerace::net
