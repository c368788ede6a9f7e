// Where a connection's datagrams go.
//
// A client's address can change at any time: a router forgets a port, or a laptop changes networks. The path follows
// at once. But a sender's address is easily forged, so until the peer echoes a random token that went only to the new
// address, that address is sent no more bytes than came from it.
#pragma once

#include "common/base/Random.hpp"
#include "common/net/connection/Packet.hpp"

#include <memory>

namespace mazerace::net {

class AddressMigration {
public:
    AddressMigration(const Address& proved, Random random)
        : m_proved(proved), m_random(std::make_unique<Random>(random)) {}

    /// For authenticated datagrams only. Only the newest moves the path, or stragglers would drag it back.
    void onReceived(const Address& from, std::size_t datagramBytes, bool isNewest);
    void onEcho(const PathToken& token);
    void onSent(std::size_t datagramBytes);

    const Address& destination() const { return m_trial ? m_trial->address : m_proved; }

    /// The last address at which the peer has shown that it receives.
    const Address& proved() const { return m_proved; }

    /// What each datagram must carry while the destination is unproved.
    std::optional<PathToken> challenge() const { return m_trial ? std::optional(m_trial->token) : std::nullopt; }
    bool challengeUnsent() const { return m_trial && !m_trial->challenged; }

    /// The size of the largest datagram that may be sent now.
    std::size_t allowanceBytes() const;

private:
    struct Trial {
        Address address;
        PathToken token{};
        std::size_t creditBytes = 0;
        bool challenged = false;
    };

    Address m_proved;
    std::optional<Trial> m_trial;
    std::unique_ptr<Random> m_random; ///< Large, and seldom used.
};

} // namespace mazerace::net
