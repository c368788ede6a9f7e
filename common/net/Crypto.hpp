// The few libsodium primitives that the transport needs, with sizes in their types. No other file includes sodium.h.
#pragma once

#include "common/net/Keys.hpp"

namespace mazerace::net {

constexpr std::size_t keyBytes = std::tuple_size_v<Key>;
constexpr std::size_t tagBytes = 16;

Digest sha256(ByteView first, ByteView second = {});
Digest hmacSha256(const Key& key, ByteView first, ByteView second = {});

/// Takes the same time wherever the two differ.
bool sameTag(ByteView left, ByteView right);

Key publicKeyOf(const Key& secret);

/// X25519. Empty for the few public keys that would make the result known to everyone.
std::optional<Key> diffieHellman(const Key& secret, const Key& publicKey);

/// ChaCha20-Poly1305 with the nonce laid out as Noise does. Appends the ciphertext and its tag to `out`, which the
/// views must not point into. A nonce must never be used twice with one key.
void encrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView plaintext, Bytes& out);

/// Empty if anything was altered.
std::optional<Bytes> decrypt(const Key& key, std::uint64_t nonce, ByteView associated, ByteView ciphertext);

} // namespace mazerace::net
