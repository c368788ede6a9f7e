#include "common/net/connection/Packet.hpp"

#include "common/net/WirePrimitives.hpp"

namespace mazerace::net {
namespace {

enum class FrameType : std::uint8_t {
    Unreliable = 1,
    Fragment = 2,
    LastFragment = 3,
    Challenge = 4,
    Echo = 5,
    Close = 6,
};

/// A reason's place in this list is its code on the wire.
constexpr std::array closeCodes{CloseReason::Closed, CloseReason::TimedOut, CloseReason::Overflow,
                                CloseReason::Violation};

constexpr std::size_t frameBytes(std::size_t bodyBytes) {
    return 1 + varintBytes(bodyBytes) + bodyBytes;
}

std::size_t bodyBytesOf(const Fragment& fragment) {
    return varintBytes(fragment.index) + fragment.bytes.size();
}

std::uint64_t delayOnWire(const Ack& ack) {
    return static_cast<std::uint64_t>(std::clamp(ack.delay, 0ms, Ack::maxDelay).count());
}

void startFrame(Bytes& out, FrameType type, std::size_t bodyBytes) {
    putNumber(out, static_cast<std::uint8_t>(type));
    putVarint(out, bodyBytes);
}

void putToken(Bytes& out, FrameType type, const std::optional<PathToken>& token) {
    if (token) {
        startFrame(out, type, token->size());
        putBytes(out, *token);
    }
}

std::optional<Ack> readAck(WireReader& reader) {
    const auto newestLowBits = reader.number<std::uint16_t>();
    const std::uint64_t missing = reader.varint();
    const std::uint64_t delayMs = reader.varint();
    if (!reader.ok() || missing > UINT32_MAX || delayMs > static_cast<std::uint64_t>(Ack::maxDelay.count())) {
        return std::nullopt;
    }
    return Ack{newestLowBits, static_cast<std::uint32_t>(missing), std::chrono::milliseconds(delayMs)};
}

/// Bytes left over in a body are ignored, as unknown types are, so that a later release can add to either.
bool readFrame(FrameType type, WireReader body, Packet& packet) {
    switch (type) {
    case FrameType::Fragment:
    case FrameType::LastFragment: {
        const std::uint64_t index = body.varint();
        packet.fragments.push_back({index, type == FrameType::LastFragment, body.rest()});
        break;
    }
    case FrameType::Challenge:
        body.read(packet.challenge.emplace());
        break;
    case FrameType::Echo:
        body.read(packet.echo.emplace());
        break;
    case FrameType::Close: {
        const std::size_t code = body.number<std::uint8_t>();
        packet.close = code < closeCodes.size() ? closeCodes[code] : CloseReason::Closed;
        break;
    }
    default:
        break;
    }
    return body.ok();
}

} // namespace

std::size_t encodedBytes(const Fragment& fragment) {
    return frameBytes(bodyBytesOf(fragment));
}

std::size_t encodedBytes(const Packet& packet) {
    std::size_t total =
        sizeof(packet.ack.newestLowBits) + varintBytes(packet.ack.missing) + varintBytes(delayOnWire(packet.ack));
    total += packet.challenge ? frameBytes(sizeof(PathToken)) : 0;
    total += packet.echo ? frameBytes(sizeof(PathToken)) : 0;
    total += packet.close ? frameBytes(1) : 0;
    total += packet.unreliable ? 1 + packet.unreliable->size() : 0;
    for (const Fragment& fragment : packet.fragments) {
        total += encodedBytes(fragment);
    }
    return total;
}

Bytes encode(const Packet& packet) {
    Bytes out;
    out.reserve(encodedBytes(packet));
    putNumber(out, packet.ack.newestLowBits);
    putVarint(out, packet.ack.missing);
    putVarint(out, delayOnWire(packet.ack));
    putToken(out, FrameType::Challenge, packet.challenge);
    putToken(out, FrameType::Echo, packet.echo);
    for (const Fragment& fragment : packet.fragments) {
        startFrame(out, fragment.endsMessage ? FrameType::LastFragment : FrameType::Fragment, bodyBytesOf(fragment));
        putVarint(out, fragment.index);
        putBytes(out, fragment.bytes);
    }
    if (packet.close) {
        startFrame(out, FrameType::Close, 1);
        putNumber(out, static_cast<std::uint8_t>(std::ranges::find(closeCodes, *packet.close) - closeCodes.begin()));
    }
    if (packet.unreliable) {
        putNumber(out, static_cast<std::uint8_t>(FrameType::Unreliable));
        putBytes(out, *packet.unreliable);
    }
    return out;
}

std::optional<Packet> decodePacket(ByteView plaintext) {
    WireReader reader(plaintext);
    const std::optional<Ack> ack = readAck(reader);
    if (!ack) {
        return std::nullopt;
    }
    Packet packet{*ack};
    while (!reader.atEnd()) {
        const auto type = static_cast<FrameType>(reader.number<std::uint8_t>());
        if (type == FrameType::Unreliable) {
            packet.unreliable = reader.rest();
            break;
        }
        const ByteView body = reader.bytes(reader.varint());
        if (!reader.ok() || !readFrame(type, WireReader(body), packet)) {
            return std::nullopt;
        }
    }
    return packet;
}

} // namespace mazerace::net
