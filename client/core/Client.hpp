// A whole client, less its socket, its clock and its window. The desktop game, the bot and the tests all run this.
// It passes what the server says to the part that owns it, and gathers from them what is to be shown.
#pragma once

#include "client/core/Lobby.hpp"
#include "client/core/PendingCommand.hpp"
#include "client/core/RecordsLookup.hpp"
#include "client/core/ServerConnection.hpp"
#include "client/core/match/LiveMatch.hpp"
#include "client/core/match/SeedAudit.hpp"
#include "client/core/scene/MazeCache.hpp"
#include "client/core/watch/StreamReceiver.hpp"

namespace mazerace::client {

struct ClientOptions {
    Destination destination;
    protocol::Hello hello;
    std::optional<Duration> readyAgainAfter; ///< A match's end. Empty leaves it to the player.
    bool waitsForRestarts = false;           ///< Otherwise it fails when the server shuts down.
};

class Client {
public:
    Client(const ClientOptions& options, const net::KeyPair& identity, Random random, Time now);

    void handleDatagram(const Address& from, ByteView bytes, Time now);

    /// Predicts up to now, and appends what is to be sent. Call it every frame.
    void update(Time now, const InputSource& inputSource, std::vector<Datagram>& out);

    void request(const protocol::Request& request);
    /// What comes of it is in the frames that follow.
    void askRecords(const std::string& mode, Time now);

    void setReady(bool ready);
    bool ready() const { return m_ready; }
    void setMuted(const std::string& name, bool muted) { m_lobby.setMuted(name, muted); }
    void acceptKey(Time now) { m_link.acceptKey(now); }

    /// Says goodbye to the server, at the next update.
    void leave() { m_link.close({}); }

    ConnectionStatus status() const;
    const ServerConnection& link() const { return m_link; }
    const protocol::RoomState& room() const { return m_lobby.room(); }
    NetworkView network() const;
    int speed() const { return m_speed; } ///< Of the server's matches, against real time.

    /// Null between matches.
    const LiveMatch* match() const { return m_match ? &*m_match : nullptr; }

    /// The floor that is being watched, or null.
    const replay::FloorTimeline* timeline() const { return m_broadcast.timeline(); }
    SeedCheck seedCheck(protocol::MatchId match) const { return m_audit.outcome(match); }

    /// Tells one match from the next, even on a server that has restarted and counts from 1 again.
    int matchesEntered() const { return m_matchesEntered; }

    /// What the server has said since the last call, for those who want more than the frame: results, chat, rooms.
    std::vector<protocol::Notice> takeNotices();

    ClientFrame takeFrame();

    void watch(ServerConnection::Watcher watcher) { m_link.watch(std::move(watcher)); }
    void watchStream(StreamReceiver::Listener watcher) { m_streamWatcher = std::move(watcher); }

private:
    void handleSnapshot(ByteView bytes, Time now);
    void handleNotice(protocol::Notice notice, Time now);
    void handleStreamPacket(const protocol::StreamPacket& packet, Time now);
    void handlePaint(const protocol::Paint& paint);
    void handleStreamEntry(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline, Time now);
    void handleWelcome(const protocol::Welcome& welcome);
    void handleRoomState(const protocol::RoomState& room);
    void forgetMatch();
    void describeMatch(ClientFrame& frame);
    void describeStream(ClientFrame& frame);
    bool hasTimelineOf(int floor) const;
    bool handleResults(const protocol::Results& results, Time now);

    SeedAudit m_audit;
    ServerConnection m_link;
    std::optional<Duration> m_readyAgainAfter;
    std::optional<Time> m_readyAt;
    bool m_ready;
    Time m_now;
    int m_speed = 1;

    Lobby m_lobby;
    std::optional<protocol::RoomOptions> m_lostOptions; ///< A leader's, of a room that the server no longer had.
    Time m_roomsAskedAt;
    protocol::Roster m_roster;
    std::optional<protocol::Results> m_results;
    std::optional<protocol::Receipt> m_receipt;
    RecordsLookup m_records;
    PendingCommand m_command;
    std::optional<protocol::Reveal> m_reveal; ///< Until a frame wants it; a bot never does.
    std::shared_ptr<const RevealView> m_revealView;
    protocol::GoingOn m_goingOn;
    std::deque<protocol::Notice> m_notices;

    protocol::SnapshotReader m_reader;
    std::optional<LiveMatch> m_match;
    MazeCache m_mazeCache;
    StreamReceiver m_broadcast;
    StreamReceiver::Listener m_streamWatcher;
    int m_matchesEntered = 0;
    std::optional<protocol::MatchId> m_endedMatch;
    bool m_resuming = false; ///< The match is from the last connection, and waits for this one's first snapshot.
    std::int64_t m_snapshots = 0;
    std::int64_t m_corrections = 0;
};

} // namespace mazerace::client
