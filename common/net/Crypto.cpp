#include "common/net/Crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace mazerace::net {
namespace {

static_assert(keyBytes == crypto_scalarmult_BYTES);
static_assert(tagBytes == crypto_aead_chacha20poly1305_ietf_ABYTES);

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) {
        throw std::runtime_error("libsodium could not start");
    }
}

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

/// Four zero bytes, then the number in little-endian order.
Nonce nonceOf(std::uint64_t number) {
    Nonce nonce{};
    for (std::size_t index = 0; index < 8; ++index) {
        nonce[4 + index] = static_cast<std::uint8_t>(number >> (8 * index));
    }
    return nonce;
}

} // namespace

Digest sha256(ByteView first, ByteView second) {
    startSodium();
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, first.data(), first.size());
    crypto_hash_sha256_update(&state, second.data(), second.size());
    Digest digest{};
    crypto_hash_sha256_final(&state, digest.data());
    return digest;
}

Digest hmacSha256(const Key& key, ByteView first, ByteView second) {
    startSodium();
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key.data(), key.size());
    crypto_auth_hmacsha256_update(&state, first.data(), first.size());
    crypto_auth_hmacsha256_update(&state, second.data(), second.size());
    Digest digest{};
    crypto_auth_hmacsha256_final(&state, digest.data());
    return digest;
}

bool sameTag(ByteView left, ByteView right) {
    return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

Key publicKeyOf(const Key& secret) {
    startSodium();
    Key publicKey{};
    crypto_scalarmult_base(publicKey.data(), secret.data());
    return publicKey;
}

std::optional<Key> diffieHellman(const Key& secret, const Key& publicKey) {
    startSodium();
    Key shared{};
    if (crypto_scalarmult(shared.data(), secret.data(), publicKey.data()) != 0) {
        return std::nullopt;
    }
    return shared;
}

void encrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView plaintext, Bytes& out) {
    startSodium();
    const std::size_t start = out.size();
    out.resize(start + plaintext.size() + tagBytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(&out[start], nullptr, plaintext.data(), plaintext.size(),
                                              associated.data(), associated.size(), nullptr, nonceOf(nonce).data(),
                                              key.data());
}

std::optional<Bytes> decrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView ciphertext) {
    startSodium();
    if (ciphertext.size() < tagBytes) {
        return std::nullopt;
    }
    Bytes plaintext(ciphertext.size() - tagBytes);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plaintext.data(), nullptr, nullptr, ciphertext.data(),
                                                  ciphertext.size(), associated.data(), associated.size(),
                                                  nonceOf(nonce).data(), key.data()) != 0) {
        return std::nullopt;
    }
    return plaintext;
}

} // namespace mazerace::net
