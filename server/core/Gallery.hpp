// A room's audience, and what each of them may see. This is where peeking is stopped.
//
// A maze stands still, so a glimpse of it is worth as much a minute later. The delayed channel therefore shows nothing
// of a floor until that floor has ended, and then plays it from its start at its own speed.
#pragma once

#include "server/core/Channel.hpp"
#include "server/core/ServerConfig.hpp"

namespace mazerace::server {

struct Viewer {
    PeerId peer = 0;
    bool caster = false; ///< Gave the token.
};

/// The members of the room who are not racing, as of one tick.
struct Onlookers {
    std::vector<Viewer> waiting; ///< For the next floor. They count as spectators.
    std::vector<PeerId> finished;
};

class Gallery {
public:
    explicit Gallery(Spectating policy) : m_policy(policy) {}

    void admit(const Viewer& viewer, std::string name) { m_spectators[viewer.peer] = {std::move(name), viewer.caster}; }

    /// For anyone who leaves the room. True if it was a spectator.
    bool dismiss(PeerId peer, Outbox& outbox);

    /// Null for anyone but a spectator.
    const std::string* nameOf(PeerId peer) const;
    std::vector<Viewer> spectators() const;
    int size() const { return static_cast<int>(m_spectators.size()); }

    bool seesLate(const Viewer& viewer) const { return m_policy == Spectating::Delayed && !viewer.caster; }

    /// Call once for each tick, with or without a match. True if anyone without the token is now watching live.
    bool tick(const Onlookers& onlookers, std::vector<replay::Shot> shots, Outbox& outbox);

private:
    struct Spectator {
        std::string name;
        bool caster = false;
    };

    std::vector<replay::Shot> delay(std::vector<replay::Shot> shots);

    Spectating m_policy;
    std::map<PeerId, Spectator> m_spectators;
    Channel m_live;
    Channel m_delayed;

    std::deque<replay::Shot> m_held;
    std::size_t m_released = 0; ///< How many of those are of floors that have ended.
    bool m_floorRunning = false;
    Tick m_screeningTick = 0;
};

} // namespace mazerace::server
