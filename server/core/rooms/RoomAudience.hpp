// Those in a room who are not racing: it feeds them the spectator stream, and keeps their chat from the racers.
#pragma once

#include "server/core/match/Match.hpp"
#include "server/core/rooms/RoomMembers.hpp"
#include "server/core/spectators/SpectatorBroadcaster.hpp"

namespace mazerace::server {

/// A `match` is null while none is running.
class RoomAudience {
public:
    static constexpr std::size_t maxHeldLines = 20; ///< Then the oldest are dropped.

    explicit RoomAudience(const RoomSettings& settings) : m_spectators(settings) {}

    SpectatorBroadcaster& spectators() { return m_spectators; }
    const SpectatorBroadcaster& spectators() const { return m_spectators; }

    /// The spectators and browsers, and the members who are out or wait for the next floor.
    int size() const;

    void addShots(std::vector<replay::EncodedEntry> entries) {
        std::ranges::move(entries, std::back_inserter(m_entries));
    }

    /// Call once for each tick. True if its size has changed, or whether it sees the match live.
    bool tick(std::int64_t serverTick, const Match* match, const RoomMembers& members, const RoomSettings& settings,
              Outbox& outbox);

    /// The connected members, and the spectators.
    std::vector<PeerId> everyone(const RoomMembers& members) const;
    /// While a floor runs, those who are racing hear only each other. They are told the rest when it has ended.
    void relayChat(PeerId speaker, const std::string& text, const Match* match, const RoomMembers& members,
                   Outbox& outbox);

private:
    struct HeldLine {
        Bytes notice;
        std::vector<PeerId> racers;
    };

    void releaseChat(const RoomMembers& members, Outbox& outbox);

    SpectatorBroadcaster m_spectators;
    std::vector<replay::EncodedEntry> m_entries; ///< For the broadcaster's next tick.
    std::vector<HeldLine> m_heldChat;
    std::size_t m_waitingCount = 0;
};

} // namespace mazerace::server
