// Tells a room, and the log, who has come or gone and what its leader has done.
#pragma once

#include "server/core/rooms/RoomAudience.hpp"

namespace mazerace::server {

using RoomNews = protocol::RoomEvent::Kind;

/// Made for one announcement. The `match` is null while none is running.
struct RoomEvents {
    const std::string& label;
    const Match* match;
    const RoomMembers& members;
    const RoomAudience& audience;
    Outbox& outbox;

    /// The `peer` is the player's own, if they are connected.
    void announce(RoomNews kind, const std::string& name, const std::string& identity,
                  std::optional<PeerId> peer = {}) const;
    void announce(RoomNews kind, const Member& member) const {
        announce(kind, member.who.name, member.id.identity, member.peer);
    }
};

} // namespace mazerace::server
