#include "server/core/clients/JoinCheck.hpp"

#include "server/core/clients/Moderation.hpp"

#include <fmt/core.h>

namespace mazerace::server {

using protocol::Refusal;

std::optional<Refusal> JoinCheck::check(const protocol::Hello& hello, const std::string& identity, const IpAddress& ip,
                                        bool returning, Time now) {
    if (hello.newestProtocol < protocol::oldestVersion) {
        return Refusal{Refusal::Reason::ClientTooOld, "your game is too old for this server; please update it"};
    }
    if (hello.oldestProtocol > protocol::newestVersion) {
        return Refusal{Refusal::Reason::ServerTooOld, "the server is too old for your game; ask its host to update it"};
    }
    if (std::optional<Refusal> banned = m_moderation->checkBans(identity, ip)) {
        return banned;
    }
    if (!m_config->allowed.empty() && !m_config->allowed.contains(identity) &&
        !m_config->moderators.contains(identity)) {
        return Refusal{Refusal::Reason::NotAllowed,
                       "only the players on its list get in; ask its host to add your identity, " + identity};
    }
    std::optional<Refusal> refusal = returning ? std::nullopt : checkPassword(hello.password, ip, now);
    if (!refusal && !hello.casterToken.empty()) {
        refusal = countGuess(sameSecret(hello.casterToken, m_config->casterToken),
                             {Refusal::Reason::CastersOnly, "wrong caster token"}, networkOf(ip), now);
    }
    return refusal;
}

std::optional<Refusal> JoinCheck::checkPassword(const std::string& guess, const IpAddress& ip, Time now) {
    const bool invited = sameSecret(guess, m_inviteSecret);
    if (needsInvite(ip)) {
        return guess.empty()
                   ? Refusal{Refusal::Reason::InviteOnly, "only invites and its own network get in; ask for the link"}
                   : countGuess(invited,
                                {Refusal::Reason::InviteOnly, "that invite is not for this game; ask for a new link"},
                                networkOf(ip), now);
    }
    if (m_config->password.empty()) {
        return std::nullopt;
    }
    return guess.empty() ? Refusal{Refusal::Reason::WrongPassword, "this server needs a password"}
                         : countGuess(sameSecret(guess, m_config->password) || invited,
                                      {Refusal::Reason::WrongPassword, "wrong password"}, networkOf(ip), now);
}

std::optional<Refusal> JoinCheck::countGuess(bool right, Refusal wrong, const IpAddress& network, Time now) {
    std::erase_if(m_guessers, [&](const auto& guesser) { return guesser.second.full(now); });
    const bool tracked = m_guessers.size() < maxGuessers || m_guessers.contains(network);
    RateLimit& guesses =
        tracked ? m_guessers.try_emplace(network, guessBurst, guessInterval).first->second : m_untrackedGuesses;

    // Past the limit even the right password is refused, or the answer would still tell right from wrong.
    if (!guesses.available(now)) {
        return Refusal{Refusal::Reason::TooManyGuesses, "too many wrong passwords from your address; wait a minute"};
    }
    if (!right) {
        guesses.take(now);
        return wrong;
    }
    return std::nullopt;
}

std::optional<Refusal> checkMode(const std::vector<protocol::KnownMode>& known, const Mode& mode) {
    const auto entry = std::ranges::find(known, mode.name(), &protocol::KnownMode::name);
    const std::vector<int> versions = entry != known.end() ? entry->movementVersions : std::vector<int>{};
    const bool neverPredicts = entry != known.end() && versions.empty();
    if (neverPredicts || std::ranges::find(versions, mode.traits().movementVersion) != versions.end()) {
        return std::nullopt;
    }
    if (!versions.empty() && std::ranges::min(versions) > mode.traits().movementVersion) {
        return Refusal{
            Refusal::Reason::ServerTooOld,
            fmt::format("the server's {} mode is too old for your game; ask its host to update it", mode.name())};
    }
    return Refusal{Refusal::Reason::ClientTooOld,
                   fmt::format("your game is too old for this server's {} mode; please update it", mode.name())};
}

} // namespace mazerace::server
