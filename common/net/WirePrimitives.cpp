#include "common/net/WirePrimitives.hpp"

namespace mazerace::net {

void putBytes(Bytes& out, ByteView bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

void putVarint(Bytes& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        out.push_back(static_cast<std::uint8_t>(number | 0x80U));
    }
    out.push_back(static_cast<std::uint8_t>(number));
}

ByteView WireReader::bytes(std::uint64_t count) {
    if (count > m_rest.size()) {
        fail();
        return {};
    }
    const ByteView taken = m_rest.first(static_cast<std::size_t>(count));
    m_rest = m_rest.subspan(taken.size());
    return taken;
}

std::uint64_t WireReader::varint() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 63; shift += 7) { // Nine bytes at most, so no bit is ever shifted out.
        const auto byte = number<std::uint8_t>();
        value |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return m_ok ? value : 0;
        }
    }
    fail();
    return 0;
}

void WireReader::fail() {
    m_ok = false;
    m_rest = {};
}

} // namespace mazerace::net
