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

bool Gallery::tick(const Onlookers& onlookers, std::vector<replay::Shot> shots, Outbox& outbox) {
    std::vector<PeerId> live = onlookers.finished;
    std::vector<PeerId> late;
    bool peeking = false;
    const auto seat = [&](const Viewer& viewer) {
        if (viewer.caster || m_policy == Spectating::Open) {
            live.push_back(viewer.peer);
            peeking = peeking || !viewer.caster;
        } else if (seesLate(viewer)) {
            late.push_back(viewer.peer);
        }
    };
    std::ranges::for_each(spectators(), seat);
    std::ranges::for_each(onlookers.waiting, seat);
    std::ranges::sort(live);
    std::ranges::sort(late);

    m_live.tick(live, shots, outbox);
    if (m_policy == Spectating::Delayed) {
        m_delayed.tick(late, delay(std::move(shots)), outbox);
    }
    return peeking;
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
