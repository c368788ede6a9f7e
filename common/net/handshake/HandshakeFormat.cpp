#include "common/net/handshake/HandshakeFormat.hpp"

#include "common/net/Crypto.hpp"
#include "common/net/WirePrimitives.hpp"

namespace mazerace::net {
namespace {

enum class Type : std::uint8_t { Initiation = 1, CookieReply = 2, HandshakeResponse = 3, Completion = 4 };

constexpr std::string_view magic = "mazerace";
constexpr std::size_t responseNoiseBytes = keyBytes + (keyBytes + tagBytes) + (sizeof(ConnectionId) + tagBytes);
constexpr std::size_t completionNoiseBytes = (keyBytes + tagBytes) + tagBytes;
static_assert(1 + sizeof(AttemptTag) + responseNoiseBytes <= initiationBytes);

Bytes startDatagram(Type type) {
    Bytes out;
    out.reserve(initiationBytes);
    out.push_back(static_cast<std::uint8_t>(type));
    return out;
}

Bytes copyOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

HandshakeDatagram readInitiation(WireReader& reader, std::size_t datagramBytes) {
    if (datagramBytes < initiationBytes || asText(reader.bytes(magic.size())) != magic) {
        return {};
    }
    Initiation initiation;
    initiation.version = reader.number<std::uint8_t>();
    reader.read(initiation.ephemeral);
    reader.read(initiation.cookie);
    reader.rest(); // Padding, or the fields of a version that we only need to turn down.
    return initiation;
}

CookieReply readCookieReply(WireReader& reader) {
    CookieReply reply;
    reader.read(reply.attempt);
    reply.versions.oldest = reader.number<std::uint8_t>();
    reply.versions.newest = reader.number<std::uint8_t>();
    reader.read(reply.cookie);
    return reply;
}

HandshakeResponse readResponse(WireReader& reader) {
    HandshakeResponse response;
    reader.read(response.attempt);
    response.noise = copyOf(reader.bytes(responseNoiseBytes));
    return response;
}

Completion readCompletion(WireReader& reader) {
    Completion completion;
    completion.id = reader.number<ConnectionId>();
    completion.noise = copyOf(reader.bytes(completionNoiseBytes));
    return completion;
}

} // namespace

AttemptTag attemptTagOf(const Key& ephemeral) {
    AttemptTag tag{};
    std::copy_n(ephemeral.begin(), tag.size(), tag.begin());
    return tag;
}

Bytes encode(const Initiation& initiation) {
    Bytes out = startDatagram(Type::Initiation);
    putBytes(out, asBytes(magic));
    putNumber(out, static_cast<std::uint8_t>(initiation.version));
    putBytes(out, initiation.ephemeral);
    putBytes(out, initiation.cookie);
    out.resize(initiationBytes);
    return out;
}

Bytes encode(const CookieReply& reply) {
    Bytes out = startDatagram(Type::CookieReply);
    putBytes(out, reply.attempt);
    putNumber(out, static_cast<std::uint8_t>(reply.versions.oldest));
    putNumber(out, static_cast<std::uint8_t>(reply.versions.newest));
    putBytes(out, reply.cookie);
    return out;
}

Bytes encode(const HandshakeResponse& response) {
    Bytes out = startDatagram(Type::HandshakeResponse);
    putBytes(out, response.attempt);
    putBytes(out, response.noise);
    return out;
}

Bytes encode(const Completion& completion) {
    Bytes out = startDatagram(Type::Completion);
    putNumber(out, completion.id);
    putBytes(out, completion.noise);
    return out;
}

HandshakeDatagram decodeHandshake(ByteView datagram) {
    WireReader reader(datagram);
    HandshakeDatagram decoded;
    switch (static_cast<Type>(reader.number<std::uint8_t>())) {
    case Type::Initiation:
        decoded = readInitiation(reader, datagram.size());
        break;
    case Type::CookieReply:
        decoded = readCookieReply(reader);
        break;
    case Type::HandshakeResponse:
        decoded = readResponse(reader);
        break;
    case Type::Completion:
        decoded = readCompletion(reader);
        break;
    }
    if (!reader.ok() || !reader.atEnd() || datagram.size() > maxDatagramBytes) {
        return {};
    }
    return decoded;
}

Bytes noisePrologue() {
    Bytes prologue = copyOf(asBytes(magic));
    putNumber(prologue, static_cast<std::uint8_t>(transportVersion));
    return prologue;
}

} // namespace mazerace::net
