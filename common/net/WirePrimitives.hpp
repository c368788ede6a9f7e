// Numbers and byte strings on the wire. Fixed-size numbers are big-endian; varints are those of Protocol Buffers.
//
// A reader that runs out of bytes gives zeros from then on and remembers that it failed, so a parser reads all its
// fields and asks once, at the end.
#pragma once

#include "common/base/Bytes.hpp"

#include <algorithm>
#include <array>
#include <concepts>

namespace mazerace::net {

template <std::unsigned_integral Number>
void putNumber(Bytes& out, Number number) {
    for (std::size_t index = sizeof(Number); index-- > 0;) {
        out.push_back(static_cast<std::uint8_t>(number >> (8 * index)));
    }
}

void putBytes(Bytes& out, ByteView bytes);
void putVarint(Bytes& out, std::uint64_t number);

constexpr std::size_t varintBytes(std::uint64_t number) {
    std::size_t count = 1;
    for (; number >= 0x80; number >>= 7U) {
        ++count;
    }
    return count;
}

class WireReader {
public:
    explicit WireReader(ByteView bytes) : m_rest(bytes) {}

    bool ok() const { return m_ok; }
    bool atEnd() const { return m_rest.empty(); }

    ByteView bytes(std::uint64_t count);
    ByteView rest() { return bytes(m_rest.size()); }
    std::uint64_t varint();

    template <std::unsigned_integral Number>
    Number number() {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : bytes(sizeof(Number))) {
            value = value << 8U | byte;
        }
        return static_cast<Number>(value);
    }

    template <std::size_t Size>
    void read(std::array<std::uint8_t, Size>& array) {
        std::ranges::copy(bytes(Size), array.begin());
    }

private:
    void fail();

    ByteView m_rest;
    bool m_ok = true;
};

} // namespace mazerace::net
