// What a room's leader may do to the others in it.
#pragma once

#include "server/core/rooms/RoomAccess.hpp"
#include "server/core/rooms/RoomEvents.hpp"

namespace mazerace::server {

/// Made for one request of the leader, who reads any error. The `match` is null while none is running.
struct RoomLeader {
    const RoomSettings& settings;
    Match* match;
    RoomMembers& members;
    RoomAccess& access;
    SpectatorBroadcaster& spectators;
    RoomEvents events;

    /// Gives the connections to end.
    Result<std::vector<PeerId>> removePlayer(const std::string& name) const;
    Result<> passCrown(const std::string& name) const;
    void setLocked(bool locked) const;
    Result<> checkEndingMatch(bool privateRoom) const;

private:
    Result<std::vector<PeerId>> removeSpectators(const std::string& name) const;
};

} // namespace mazerace::server
