// Decides whether a client may come in at all: its versions, its identity, its password or invite, and its token.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/RateLimit.hpp"
#include "common/protocol/Messages.hpp"
#include "server/core/ServerConfig.hpp"

namespace mazerace::server {

class Moderation;

class JoinCheck {
public:
    // Only wrong passwords count, so a whole class behind one router can type the right one at once.
    static constexpr int guessBurst = 10;
    static constexpr Duration guessInterval = 6s;
    static constexpr std::size_t maxGuessers = 4096;

    /// Both must outlive it.
    JoinCheck(const ServerConfig& config, const Moderation& moderation)
        : m_config(&config), m_moderation(&moderation) {}

    void setInviteSecret(std::string secret) { m_inviteSecret = std::move(secret); }
    const std::string& inviteSecret() const { return m_inviteSecret; }
    bool needsInvite(const IpAddress& ip) const { return m_config->inviteOnly() && !m_config->hosted->isLocal(ip); }

    /// Empty if the client may enter, and any caster token that it gave is the right one. One that is `returning` to
    /// its place has given the password already.
    std::optional<protocol::Refusal> check(const protocol::Hello& hello, const std::string& identity,
                                           const IpAddress& ip, bool returning, Time now);

private:
    std::optional<protocol::Refusal> checkPassword(const std::string& guess, const IpAddress& ip, Time now);
    /// Gives `wrong` for a guess that is not `right`.
    std::optional<protocol::Refusal> countGuess(bool right, protocol::Refusal wrong, const IpAddress& network,
                                                Time now);

    const ServerConfig* m_config;
    const Moderation* m_moderation;
    std::string m_inviteSecret; ///< Empty if anyone may come in.
    std::map<IpAddress, RateLimit> m_guessers;
    RateLimit m_untrackedGuesses{guessBurst, guessInterval}; ///< Shared by all who do not fit the table.
};

/// Empty if the client can predict this mode, or plays it without predicting. Else it says which side is too old.
std::optional<protocol::Refusal> checkMode(const std::vector<protocol::KnownMode>& known, const Mode& mode);

} // namespace mazerace::server
