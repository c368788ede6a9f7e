// Tells everyone in a room who is there and how it stands, when that has changed and not too often.
#pragma once

#include "common/base/RateLimit.hpp"
#include "server/core/match/Match.hpp"
#include "server/core/rooms/EveningScore.hpp"
#include "server/core/rooms/RoomMembers.hpp"
#include "server/core/spectators/SpectatorBroadcaster.hpp"

namespace mazerace::server {

class RoomStateSender {
public:
    void markChanged() { m_changed = true; }

    /// A true answer counts against the limit, so send() should follow.
    bool takeDue(Time now) { return m_changed && m_limit.take(now); }

    /// Adds the members and the `bots` to the `state`, and what is true only of each recipient.
    void send(protocol::RoomState state, std::span<const protocol::Racer> bots, const Match* match,
              const RoomMembers& members, const EveningScore& evening, const SpectatorBroadcaster& spectators,
              Outbox& outbox);

private:
    bool m_changed = false;
    RateLimit m_limit{2, 100ms};
};

} // namespace mazerace::server
