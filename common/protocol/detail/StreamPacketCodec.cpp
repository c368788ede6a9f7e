#include "common/protocol/detail/SharedCodecs.hpp"

#include <zstd.h>

namespace mazerace::protocol {
namespace detail {

std::string packQuickly(ByteView bytes) {
    constexpr int quickest = 1;
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), quickest);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    packed.resize(size);
    return packed;
}

void writeStreamPacket(wire::Reel& out, const StreamPacket& packet) {
    out.set_last(packet.last);
    for (const Bytes& entry : packet.entries) {
        out.add_takes(entry.data(), entry.size());
    }
}

StreamPacket readStreamPacket(const wire::Reel& in, LimitChecker& check) {
    wire::Notice unpacked;
    if (const std::string& packed = in.packed(); !packed.empty()) {
        Bytes bytes(maxUnpackedStreamPacketBytes);
        const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (check.require(ZSTD_isError(size) == 0, "compressed stream packet")) {
            check.parse(unpacked, ByteView(bytes).first(size));
        }
    }
    StreamPacket packet{.last = in.last()};
    for (const wire::Reel* part : {&unpacked.reel(), &in}) {
        for (const std::string& entry : part->takes()) {
            packet.entries.emplace_back(entry.begin(), entry.end());
        }
    }
    return packet;
}

} // namespace detail

Bytes compressStreamPackets(ByteView encoded) {
    if (encoded.size() > maxUnpackedStreamPacketBytes) {
        throw std::length_error("a stream packet is too long to compress");
    }
    wire::Notice out;
    out.mutable_reel()->set_packed(detail::packQuickly(encoded));
    return detail::serialise(out);
}

} // namespace mazerace::protocol
