#include "server/core/rooms/RoomEvents.hpp"

#include "server/core/rooms/RoomLog.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

constexpr int mostSpectatorsAnnounced = 16; ///< A crowd would drown the chat.

struct LogWords {
    const char* event;
    const char* action; ///< It may take the identity.
};

LogWords logWordsOf(RoomNews kind) {
    static const std::map<RoomNews, LogWords> words{
        {RoomNews::Joined, {"joined", "joined, with identity {}"}},
        {RoomNews::Left, {"left", "left"}},
        {RoomNews::Lost, {"connection_lost", "lost the connection; the place is kept"}},
        {RoomNews::Rejoined, {"rejoined", "rejoined"}},
        {RoomNews::BeganWatching, {"spectator_joined", "came to watch, with identity {}"}},
        {RoomNews::StoppedWatching, {"spectator_left", "stopped watching"}},
        {RoomNews::Removed, {"left", "left: the leader removed them"}},
        {RoomNews::Crowned, {"crowned", "was made the leader"}},
        {RoomNews::Locked, {"room_locked", "locked the room"}},
        {RoomNews::Unlocked, {"room_unlocked", "unlocked the room"}},
        {RoomNews::EndedMatch, {"match_called_off", "ended the match"}}};
    return words.at(kind);
}

} // namespace

void RoomEvents::announce(RoomNews kind, const std::string& name, const std::string& identity,
                          std::optional<PeerId> peer) const {
    const auto [event, action] = logWordsOf(kind);
    outbox.note(roomLogLine(label, match, event,
                            fmt::format("\"{}\" {}", name, fmt::format(fmt::runtime(action), identity)),
                            {{"player", name}, {"identity", identity}}));

    const bool ofSpectator = kind == RoomNews::BeganWatching || kind == RoomNews::StoppedWatching;
    // During a floor, a spectator's name could tell the racers the way.
    if (ofSpectator &&
        ((match != nullptr && match->floorRunning()) || audience.spectators().size() > mostSpectatorsAnnounced)) {
        return;
    }
    std::vector<PeerId> hearers = ofSpectator ? members.peers() : audience.everyone(members);
    if (kind < RoomNews::Crowned) { // A player knows of their own coming and going.
        std::erase(hearers, peer);
    }
    outbox.tellAll(hearers, protocol::encode(protocol::RoomEvent{kind, name}));
}

} // namespace mazerace::server
