#include "common/protocol/detail/Reels.hpp"

#include <zstd.h>

namespace mazerace::protocol {
namespace detail {

void writeReel(wire::Reel& out, const Reel& reel) {
    out.set_last(reel.last);
    for (const Bytes& take : reel.takes) {
        out.add_takes(take.data(), take.size());
    }
}

Reel readReel(const wire::Reel& in, Checker& check) {
    wire::Notice unpacked;
    if (const std::string& packed = in.packed(); !packed.empty()) {
        Bytes bytes(maxUnpackedReelBytes);
        const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (check.require(ZSTD_isError(size) == 0, "packed reel")) {
            check.parse(unpacked, ByteView(bytes).first(size));
        }
    }
    Reel reel{.last = in.last()};
    for (const wire::Reel* part : {&unpacked.reel(), &in}) {
        for (const std::string& take : part->takes()) {
            reel.takes.emplace_back(take.begin(), take.end());
        }
    }
    return reel;
}

} // namespace detail

Bytes packReels(ByteView encoded) {
    constexpr int quickest = 1;
    wire::Notice out;
    std::string& packed = *out.mutable_reel()->mutable_packed();
    packed.resize(ZSTD_compressBound(encoded.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), encoded.data(), encoded.size(), quickest);
    if (ZSTD_isError(size) != 0 || encoded.size() > maxUnpackedReelBytes) {
        throw std::length_error("a reel cannot be packed");
    }
    packed.resize(size);
    return detail::serialise(out);
}

} // namespace mazerace::protocol
