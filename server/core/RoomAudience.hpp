// Those in a room who are not racing: it feeds them the spectator stream, and keeps their chat from the racers.
#pragma once

#include "server/core/Gallery.hpp"
#include "server/core/Lineup.hpp"
#include "server/core/Match.hpp"

namespace mazerace::server {

/// A `match` is null while none is running.
class RoomAudience {
public:
    explicit RoomAudience(const RoomSettings& settings) : m_gallery(settings) {}

    Gallery& gallery() { return m_gallery; }
    const Gallery& gallery() const { return m_gallery; }

    /// The spectators, and the members who are out or wait for the next floor.
    int size() const { return m_gallery.size() + static_cast<int>(m_waitingCount); }

    void addShots(std::vector<replay::Shot> shots) { std::ranges::move(shots, std::back_inserter(m_shots)); }

    /// Call once for each tick. True if its size has changed, or whether it sees the match live.
    bool tick(std::int64_t serverTick, const Match* match, const Lineup& lineup, const RoomSettings& settings,
              Outbox& outbox);

    /// While a floor runs, those who are racing hear only each other.
    void relayChat(PeerId speaker, const std::string& text, const Match* match, const Lineup& lineup,
                   Outbox& outbox) const;

private:
    Gallery m_gallery;
    std::vector<replay::Shot> m_shots; ///< For the gallery's next tick.
    std::size_t m_waitingCount = 0;
};

} // namespace mazerace::server
