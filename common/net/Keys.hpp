// A Curve25519 key pair is all the identity that a player or a server has: there are no accounts.
#pragma once

#include "common/base/Random.hpp"
#include "common/base/Result.hpp"

#include <array>

namespace mazerace::net {

using Key = std::array<std::uint8_t, 32>;

struct KeyPair {
    Key secret{};
    Key publicKey{};
};

KeyPair makeKeyPair(Random& random);
KeyPair keyPairFromSecret(const Key& secret);

/// What people compare: the first 16 bytes of the key's SHA-256, as 32 lower-case hex digits.
std::string fingerprint(const Key& publicKey);

/// The text of a key file. It holds the secret, so only its owner should be able to read it.
std::string writeKeyFile(const KeyPair& keys);

/// Forgives what editors do to a file: a byte order mark, CRLF, letter case, blank lines and stray blanks.
/// An error never quotes the text, which may be secret.
Result<KeyPair> readKeyFile(std::string_view text);

} // namespace mazerace::net
