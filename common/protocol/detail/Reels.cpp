#include "common/protocol/detail/Parts.hpp"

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
    if (encoded.size() > maxUnpackedReelBytes) {
        throw std::length_error("a reel is too long to be packed");
    }
    wire::Notice out;
    out.mutable_reel()->set_packed(detail::packQuickly(encoded));
    return detail::serialise(out);
}

} // namespace mazerace::protocol
