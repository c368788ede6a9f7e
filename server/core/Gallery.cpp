#include "server/core/Gallery.hpp"

namespace mazerace::server {

bool Gallery::dismiss(PeerId peer, Outbox& outbox) {
    m_live.remove(peer, outbox);
    m_delayed.remove(peer, outbox);
    return m_spectators.erase(peer) > 0;
}

const std::string* Gallery::nameOf(PeerId peer) const {
    const auto found = m_spectators.find(peer);
    return found != m_spectators.end() ? &found->second.name : nullptr;
}

std::vector<Viewer> Gallery::spectators() const {
    std::vector<Viewer> viewers;
    viewers.reserve(m_spectators.size());
    for (const auto& [peer, spectator] : m_spectators) {
        viewers.push_back({peer, spectator.caster});
    }
    return viewers;
}

void Gallery::showAllLive(bool live, Outbox& outbox) {
    if (std::exchange(m_allLive, live) != live) {
        m_delayed.tick({}, {}, outbox);
        m_delayed = {};
        m_held.clear();
        m_released = 0;
    }
}

std::vector<PeerId> Gallery::tick(const Onlookers& onlookers, std::vector<replay::Shot> shots, Outbox& outbox) {
    std::vector<PeerId> live = onlookers.finished;
    std::vector<PeerId> others;
    const auto seat = [&](const Viewer& viewer) { (seesLive(viewer) ? live : others).push_back(viewer.peer); };
    std::ranges::for_each(spectators(), seat);
    std::ranges::for_each(onlookers.waiting, seat);
    std::ranges::sort(live);
    std::ranges::sort(others);

    m_live.tick(live, shots, outbox, onlookers.finished);
    if (!m_allLive && !m_castersOnly) {
        m_delayed.tick(others, delay(std::move(shots)), outbox);
    }
    return others;
}

/// Holds the new shots, and gives those whose time has come.
std::vector<replay::Shot> Gallery::delay(std::vector<replay::Shot> shots) {
    using Kind = replay::Shot::Kind;
    for (replay::Shot& shot : shots) {
        const bool ends = shot.kind == Kind::FloorResults || shot.kind == Kind::MatchResults;
        m_floorRunning = shot.kind == Kind::FloorStart || (m_floorRunning && !ends);
        m_held.push_back(std::move(shot));
        m_released = m_floorRunning ? m_released : m_held.size();
    }

    std::vector<replay::Shot> due;
    ++m_screeningTick;
    for (; m_released > 0; --m_released) {
        replay::Shot& next = m_held.front();
        if (next.kind == Kind::FloorStart) {
            m_screeningTick = next.tick;
        } else if (next.tick > m_screeningTick) {
            break;
        }
        due.push_back(std::move(next));
        m_held.pop_front();
    }
    return due;
}

} // namespace mazerace::server
