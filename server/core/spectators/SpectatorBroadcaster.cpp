#include "server/core/spectators/SpectatorBroadcaster.hpp"

namespace mazerace::server {

bool SpectatorBroadcaster::dismiss(PeerId peer, Outbox& outbox) {
    m_live.remove(peer, outbox);
    m_delayed.remove(peer, outbox);
    return m_spectators.erase(peer) > 0;
}

const std::string* SpectatorBroadcaster::nameOf(PeerId peer) const {
    const auto found = m_spectators.find(peer);
    return found != m_spectators.end() ? &found->second.name : nullptr;
}

std::vector<Viewer> SpectatorBroadcaster::spectators() const {
    std::vector<Viewer> viewers;
    viewers.reserve(m_spectators.size());
    for (const auto& [peer, spectator] : m_spectators) {
        viewers.push_back({peer, spectator.caster});
    }
    std::ranges::transform(m_relays, std::back_inserter(viewers), &Relay::viewer);
    return viewers;
}

void SpectatorBroadcaster::adoptPolicy(const RoomSettings& settings, Outbox& outbox) {
    if (!hasPolicyOf(settings)) {
        m_allLive = settings.liveSpectators();
        m_castersOnly = settings.spectating == Spectating::Casters;
        m_delayed.tick({}, {}, outbox);
        m_delayed = {};
        m_held.clear();
        m_released = 0;
    }
}

std::vector<PeerId> SpectatorBroadcaster::tick(const NonRacers& nonRacers, std::vector<replay::EncodedEntry> entries,
                                               Outbox& outbox) {
    std::vector<PeerId> live = nonRacers.finished;
    std::vector<PeerId> others;
    const auto seat = [&](const Viewer& viewer) { (seesLive(viewer) ? live : others).push_back(viewer.peer); };
    std::ranges::for_each(spectators(), seat);
    std::ranges::for_each(nonRacers.waiting, seat);
    std::ranges::sort(live);
    std::ranges::sort(others);

    m_live.tick(live, entries, outbox, nonRacers.finished);
    if (!m_allLive && !m_castersOnly) {
        m_delayed.tick(others, delay(std::move(entries)), outbox);
    }
    return others;
}

/// Holds the new entries, and gives those whose time has come.
std::vector<replay::EncodedEntry> SpectatorBroadcaster::delay(std::vector<replay::EncodedEntry> entries) {
    using Kind = replay::EncodedEntry::Kind;
    for (replay::EncodedEntry& entry : entries) {
        const bool ends = entry.kind == Kind::FloorResults || entry.kind == Kind::MatchResults;
        m_floorRunning = entry.kind == Kind::FloorStart || (m_floorRunning && !ends);
        m_held.push_back(std::move(entry));
        m_released = m_floorRunning ? m_released : m_held.size();
    }

    std::vector<replay::EncodedEntry> due;
    ++m_delayedTick;
    for (; m_released > 0; --m_released) {
        replay::EncodedEntry& next = m_held.front();
        if (next.kind == Kind::FloorStart) {
            m_delayedTick = next.tick;
        } else if (next.tick > m_delayedTick) {
            break;
        }
        due.push_back(std::move(next));
        m_held.pop_front();
    }
    return due;
}

} // namespace mazerace::server
