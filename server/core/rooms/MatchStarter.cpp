#include "server/core/rooms/MatchStarter.hpp"

#include "server/core/rooms/RoomOptions.hpp"

namespace mazerace::server {

bool MatchStarter::isTimeToStart(const RoomMembers& members, const RoomSettings& settings, Time now) {
    const auto present = std::ranges::count_if(members, [](const Member& member) { return member.peer.has_value(); });
    const auto ready = std::ranges::count_if(members, [](const Member& member) { return member.peer && member.ready; });
    if (present < settings.minPlayers || (2 * ready < present && (ready == 0 || !members.halfOfNetworksAreReady()))) {
        m_startsAnywayAt.reset();
        return false;
    }
    m_startsAnywayAt = m_startsAnywayAt.value_or(now + patience);
    // Even on a server that is sped up, those who dial together need time for a repeated handshake.
    const Duration settle = std::max<Duration>(settleTime / settings.speed, 300ms);
    return (ready == present && (settings.daily() || now - m_lastJoin >= settle)) || now >= *m_startsAnywayAt;
}

std::optional<int> MatchStarter::secondsLeft(const RoomMembers& members, Time now) const {
    const auto isAwaited = [](const Member& member) { return member.peer && !member.ready; };
    if (!m_startsAnywayAt || *m_startsAnywayAt <= now || std::ranges::none_of(members, isAwaited)) {
        return std::nullopt;
    }
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*m_startsAnywayAt - now).count());
}

void MatchStarter::load(const RoomSettings& settings, std::string room, const Offload& offload) {
    MatchSeed matchSeed = std::exchange(m_matchSeed, std::nullopt).value();
    m_startsAnywayAt.reset();
    if (const auto run = settings.resumedRun) {
        m_loading.emplace(offload, [run, id = matchSeed.id] { return std::make_unique<Match>(*run, id); });
        return;
    }
    if (!settings.ghosts.empty() || settings.daily()) {
        matchSeed.seed = settings.match.seed;
    } else if (!settings.leaderSeed.empty()) {
        matchSeed.seed = settings.leaderSeed;
        matchSeed.chosen = true;
    }
    m_loading.emplace(
        offload, [rules = &settings.mode(), options = fittedToMode(settings.match), matchSeed = std::move(matchSeed),
                  room = std::move(room)] { return std::make_unique<Match>(*rules, options, matchSeed, room); });
}

std::unique_ptr<Match> MatchStarter::takeMatch() {
    return m_loading && m_loading->done() ? std::exchange(m_loading, std::nullopt)->take() : nullptr;
}

} // namespace mazerace::server
