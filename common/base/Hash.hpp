// SHA-256 over a sequence of numbers and strings, the same on every platform.
#pragma once

#include "common/base/Bytes.hpp"

#include <array>

namespace mazerace {

using Digest = std::array<std::uint8_t, 32>;

class Hasher {
public:
    /// Hashes made under different labels have nothing in common.
    explicit Hasher(std::string_view label) { add(label); }

    /// Eight bytes, little-endian.
    Hasher& add(std::int64_t number);

    /// The length as a number, then the bytes, so that neighbours cannot run together.
    Hasher& add(ByteView bytes);
    Hasher& add(std::string_view text) { return add(asBytes(text)); }

    Digest digest() const;

    /// The first 16 hex digits of the digest: enough to compare mazes and worlds.
    std::string shortHex() const;

private:
    Bytes m_message;
};

/// Takes the same time wherever the two differ, so it is fit for secrets.
bool sameSecret(std::string_view left, std::string_view right);

} // namespace mazerace
