// Noise_XX_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework:
//
//   client -> e
//   server <- e, ee, s, es
//   client -> s, se
//
// The two sides take turns to write() and read(). A call that fails leaves the handshake as it was, so a forged
// datagram cannot spoil it for the real one.
#pragma once

#include "common/net/WirePrimitives.hpp"
#include "common/net/handshake/HandshakeResult.hpp"

namespace mazerace::net {

class NoiseHandshake {
public:
    /// Both sides must give the same prologue. The ephemeral pair must never be used again.
    NoiseHandshake(Role role, ByteView prologue, const KeyPair& identity, const KeyPair& ephemeral);

    /// The next message. Empty if it is not our turn, or if the peer's key is unusable.
    std::optional<Bytes> write(ByteView payload);

    /// The payload of the peer's next message. Empty if it is not the peer's turn, or if the message is not genuine.
    std::optional<Bytes> read(ByteView message);

    /// The peer's static key: known to the client after message 2, and to the server after message 3.
    const Key& peerKey() const { return m_peerStatic; }

    /// These two have meaning only after message 3.
    SessionKeys sessionKeys() const;
    const Digest& transcriptHash() const { return m_hash; }

private:
    enum class Token { E, S, Ee, Es, Se };

    std::span<const Token> tokensOfNextMessage(Role writer) const;
    bool writeToken(Token token, Bytes& out);
    bool readToken(Token token, WireReader& reader);
    bool mixSharedSecret(Token token);
    void mixHash(ByteView bytes);
    void encryptAndHash(ByteView plaintext, Bytes& out);
    std::optional<Bytes> decryptAndHash(ByteView ciphertext);

    Role m_role;
    KeyPair m_static;
    KeyPair m_ephemeral;
    Key m_peerStatic{};
    Key m_peerEphemeral{};
    Digest m_hash{};
    Key m_chainingKey{};
    std::optional<Key> m_key;
    std::uint64_t m_nonce = 0;
    int m_messagesDone = 0;
};

} // namespace mazerace::net
