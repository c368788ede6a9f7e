#include "common/net/handshake/NoiseHandshake.hpp"

#include "common/net/Crypto.hpp"

namespace mazerace::net {
namespace {

constexpr std::string_view protocolName = "Noise_XX_25519_ChaChaPoly_SHA256";
static_assert(protocolName.size() == std::tuple_size_v<Digest>, "a name of this length is the first hash as it is");

/// HKDF with two outputs.
std::pair<Key, Key> deriveKeys(const Key& chainingKey, ByteView input) {
    const Key extracted = hmacSha256(chainingKey, input);
    const Key first = hmacSha256(extracted, std::array<std::uint8_t, 1>{1});
    return {first, hmacSha256(extracted, first, std::array<std::uint8_t, 1>{2})};
}

} // namespace

NoiseHandshake::NoiseHandshake(Role role, ByteView prologue, const KeyPair& identity, const KeyPair& ephemeral)
    : m_role(role), m_static(identity), m_ephemeral(ephemeral) {
    std::ranges::copy(asBytes(protocolName), m_hash.begin());
    m_chainingKey = m_hash;
    mixHash(prologue);
}

std::optional<Bytes> NoiseHandshake::write(ByteView payload) {
    const std::span<const Token> tokens = tokensOfNextMessage(m_role);
    NoiseHandshake next = *this;
    Bytes message;
    if (tokens.empty() || !std::ranges::all_of(tokens, [&](Token token) { return next.writeToken(token, message); })) {
        return std::nullopt;
    }
    next.encryptAndHash(payload, message);
    ++next.m_messagesDone;
    *this = next;
    return message;
}

std::optional<Bytes> NoiseHandshake::read(ByteView message) {
    const std::span<const Token> tokens = tokensOfNextMessage(m_role == Role::Client ? Role::Server : Role::Client);
    NoiseHandshake next = *this;
    WireReader reader(message);
    if (tokens.empty() || !std::ranges::all_of(tokens, [&](Token token) { return next.readToken(token, reader); })) {
        return std::nullopt;
    }
    std::optional<Bytes> payload = next.decryptAndHash(reader.rest());
    if (payload) {
        ++next.m_messagesDone;
        *this = next;
    }
    return payload;
}

SessionKeys NoiseHandshake::sessionKeys() const {
    const auto [toServer, toClient] = deriveKeys(m_chainingKey, {});
    return m_role == Role::Client ? SessionKeys{toServer, toClient} : SessionKeys{toClient, toServer};
}

/// None if the next message is not this writer's.
std::span<const NoiseHandshake::Token> NoiseHandshake::tokensOfNextMessage(Role writer) const {
    static constexpr std::array first{Token::E};
    static constexpr std::array second{Token::E, Token::Ee, Token::S, Token::Es};
    static constexpr std::array third{Token::S, Token::Se};
    if (m_messagesDone == 0 && writer == Role::Client) {
        return first;
    }
    if (m_messagesDone == 1 && writer == Role::Server) {
        return second;
    }
    if (m_messagesDone == 2 && writer == Role::Client) {
        return third;
    }
    return {};
}

bool NoiseHandshake::writeToken(Token token, Bytes& out) {
    if (token == Token::E) {
        putBytes(out, m_ephemeral.publicKey);
        mixHash(m_ephemeral.publicKey);
        return true;
    }
    if (token == Token::S) {
        encryptAndHash(m_static.publicKey, out);
        return true;
    }
    return mixSharedSecret(token);
}

bool NoiseHandshake::readToken(Token token, WireReader& reader) {
    if (token == Token::E) {
        reader.read(m_peerEphemeral);
        mixHash(m_peerEphemeral);
        return reader.ok();
    }
    if (token == Token::S) {
        const std::optional<Bytes> key = decryptAndHash(reader.bytes(keyBytes + tagBytes));
        if (key) {
            std::ranges::copy(*key, m_peerStatic.begin());
        }
        return key.has_value();
    }
    return mixSharedSecret(token);
}

bool NoiseHandshake::mixSharedSecret(Token token) {
    // The token's first letter names the client's key, and its second the server's.
    const Token withOurStatic = m_role == Role::Client ? Token::Se : Token::Es;
    const Token withTheirStatic = m_role == Role::Client ? Token::Es : Token::Se;
    const std::optional<Key> shared = diffieHellman(token == withOurStatic ? m_static.secret : m_ephemeral.secret,
                                                    token == withTheirStatic ? m_peerStatic : m_peerEphemeral);
    if (!shared) {
        return false;
    }
    const auto [chainingKey, key] = deriveKeys(m_chainingKey, *shared);
    m_chainingKey = chainingKey;
    m_key = key;
    m_nonce = 0;
    return true;
}

void NoiseHandshake::mixHash(ByteView bytes) {
    m_hash = sha256(m_hash, bytes);
}

void NoiseHandshake::encryptAndHash(ByteView plaintext, Bytes& out) {
    const std::size_t start = out.size();
    if (m_key) {
        encrypt(*m_key, m_nonce++, m_hash, plaintext, out);
    } else {
        putBytes(out, plaintext);
    }
    mixHash(ByteView(out).subspan(start));
}

std::optional<Bytes> NoiseHandshake::decryptAndHash(ByteView ciphertext) {
    std::optional<Bytes> plaintext =
        m_key ? decrypt(*m_key, m_nonce++, m_hash, ciphertext) : Bytes(ciphertext.begin(), ciphertext.end());
    mixHash(ciphertext);
    return plaintext;
}

} // namespace mazerace::net
