#include "common/base/Hash.hpp"

#include <sodium.h>

namespace mazerace {

Hasher& Hasher::add(std::int64_t number) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        m_message.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
    }
    return *this;
}

Hasher& Hasher::add(ByteView bytes) {
    add(static_cast<std::int64_t>(bytes.size()));
    m_message.insert(m_message.end(), bytes.begin(), bytes.end());
    return *this;
}

Digest Hasher::digest() const {
    Digest digest{};
    crypto_hash_sha256(digest.data(), m_message.data(), m_message.size());
    return digest;
}

std::string Hasher::shortHex() const {
    const Digest whole = digest();
    return toHex(ByteView(whole).first(8));
}

bool sameSecret(std::string_view left, std::string_view right) {
    const Digest leftDigest = Hasher("secret").add(left).digest();
    const Digest rightDigest = Hasher("secret").add(right).digest();
    return sodium_memcmp(leftDigest.data(), rightDigest.data(), leftDigest.size()) == 0;
}

} // namespace mazerace
