// The part of a room's settings that its leader sees and may change.
#pragma once

#include "server/core/rooms/RoomMembers.hpp"

namespace mazerace::server {

protocol::RoomOptions optionsOf(const RoomSettings& settings, const RoomMembers& members);

/// Why the match that the members have just begun, or would begin now, is not rated. Empty if it is.
std::string whyUnrated(const RoomSettings& settings, const RoomMembers& members);

/// Why no match with these settings can set a best, whatever its options. Empty if one can.
std::string whyNoBests(const RoomSettings& settings);

/// The settings of a room for today's daily maze.
RoomSettings forDaily(RoomSettings settings);

/// After a match, in a room that has one.
void advanceRotation(RoomSettings& settings);

/// The host's `next` settings, with what a leader chose in the `old` ones.
RoomSettings withChoicesOf(const RoomSettings& old, RoomSettings next);

/// An error is for the leader to read.
Result<RoomSettings> withOptions(RoomSettings settings, const RoomMembers& members,
                                 const protocol::RoomOptions& options);

} // namespace mazerace::server
