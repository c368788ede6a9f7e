// The whole server, less its socket and its clock: datagrams and the time go in, and datagrams come out.
// It joins the transport to the ConnectionHandler and the rooms, and runs the ticks.
#pragma once

#include "common/protocol/ServerQuery.hpp"
#include "server/core/clients/ConnectionHandler.hpp"
#include "server/core/spectators/BrowserRelay.hpp"

namespace mazerace::server {

class Server {
public:
    static constexpr int maxCatchUpTicks = 15;     ///< After a longer stall, the rest of the time is dropped.
    static constexpr Duration restingBeat = 250ms; ///< Between ticks, while nobody is there.
    static constexpr Duration podiumTime = 5s;     ///< How long a drain lets the last results stand.

    Server(ServerConfig config, const net::KeyPair& key, Random random, Time now);

    // The parts point at each other.
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Returns the answer to a query, which is to be sent back at once, since the asker is timing it.
    /// The time that a datagram has `waited` to be read is left out of everyone's ping.
    std::optional<Bytes> handleDatagram(const Address& from, ByteView bytes, Time now, Duration waited = {});

    /// Runs the ticks that are due, and appends what is to be sent.
    void update(Time now, std::vector<Datagram>& out);

    /// A room's world is up to two ticks behind, between its turns. This brings them all up to date for a test that
    /// wants to look at them, and changes no match.
    void catchUp() { m_directory.catchUp(m_now, m_threads); }

    /// A datagram can bring it forward.
    Time nextTickAt() const { return m_tickOrigin + (m_resting ? restingBeat : timeOf(m_ticks + 1)); }

    /// The next tick that has anything to do. The update for it runs those before it too, so a host may sleep till
    /// then.
    Time nextBusyTickAt() const;

    bool resting() const { return m_resting; }

    /// The share of its time that the tick has lately taken. Speed is given up before any match is held back.
    void noteBusy(double share) { m_directory.noteBusy(share / m_config.room.speed); }

    /// Nobody is disconnected, and a running match goes on as it was. The speed must be the same as before.
    void reconfigure(ServerConfig config);
    const ServerConfig& config() const { return m_config; }
    CupDirector& cups() { return m_cups; }
    /// Starts a room's match with whoever is there, or a cup's round if it is a heat. With no name, there must be
    /// just one room that is waiting. Gives the room's label.
    Result<std::string> startMatch(const std::string& name);
    /// Whether a match that has not been handed to storage yet has this identity in it.
    bool hasUnstoredMatchOf(const std::string& identity) const;

    /// Tells the players, for their invites.
    void setReachability(Reachability reachability) { m_connections.setReachability(std::move(reachability)); }
    void rememberRoomKey(std::string key) { m_directory.rememberRoomKey(std::move(key)); }

    void spreadRoomsWith(Spread spread) { m_threads.spread = std::move(spread); }
    void offloadWith(Offload offload) { m_threads.offload = std::move(offload); }

    std::vector<LogLine> takeLog() { return std::exchange(m_outbox.log, {}); }
    std::vector<StorageTask> takeStorageTasks() { return std::exchange(m_outbox.storageTasks, {}); }

    std::vector<PlayerCommand> takeCommands() { return std::exchange(m_outbox.commands, {}); }

    /// See BrowserRelay::exchange().
    std::map<BrowserRelay::Feed, BrowserRelay::News>
    relay(const std::map<BrowserRelay::Feed, BrowserRelay::Wish>& wanted) {
        return m_browsers.exchange(wanted, m_directory, m_config);
    }

    // What comes back from those.
    void answer(PeerId peer, const protocol::Notice& notice) { m_outbox.tell(peer, notice); }
    void answerDaily(PeerId peer, DailyAnswer answer) { m_connections.answerDaily(peer, std::move(answer)); }
    void answerRatings(const std::map<std::string, int>& ratings) { m_cups.takeRatings(ratings); }
    void deliver(const std::string& identity, const protocol::Notice& notice) {
        m_connections.tellIdentity(identity, notice);
    }

    /// These two give how many connections they ended. The text is for the player, and must be clean, like that for
    /// say().
    int kick(const std::string& identity, const std::string& text) { return m_connections.kick(identity, text, m_now); }
    int enforce(community::Sanctions sanctions);
    void say(const std::string& text) { m_connections.announce(protocol::ChatLine{{}, text}); }

    /// Starts no more matches and lets nobody new in. It is drained once the running matches have ended, or at the
    /// latest after `patience`. Calling it again sets the time anew.
    void drain(std::optional<Duration> patience = {});
    bool cancelDrain(); ///< False if it was not draining.
    bool drained() const;
    bool drainIsOverdue() const { return m_now >= m_drainDeadline; }

    /// Ends the matches and tells every client why. Keep calling update() for a moment, so that they hear it.
    void shutDown();

    ServerStatus status() const;
    ServerSecrets secrets() const { return {m_config.password, m_connections.inviteSecret(), m_config.casterToken}; }
    std::vector<PlayerStatus> players() const;
    const RoomDirectory& directory() const { return m_directory; }
    const net::ServerTransport& listener() const { return m_listener; }

private:
    void handleEvents(Time now);
    void tick(Time now);
    void sweepRooms(Time now);
    Duration timeOf(std::int64_t ticks) const { return ticksToDuration(ticks) / m_config.room.speed; }

    ServerConfig m_config;
    net::KeyPair m_key;
    Outbox m_outbox;
    net::ServerTransport m_listener;
    RoomDirectory m_directory;
    CupDirector m_cups;
    ConnectionHandler m_connections;
    BrowserRelay m_browsers;
    protocol::ServerInfo m_info;
    RateLimit m_queries{200, 2ms};
    Threads m_threads;
    bool m_draining = false;
    Time m_drainDeadline = Time::max();

    Time m_now;
    Time m_tickOrigin;
    std::int64_t m_ticks = 0;
    Time m_busyAt; ///< When there was last a datagram, a connection or a room.
    Time m_matchRanAt = Time::min();
    bool m_resting = false;
};

} // namespace mazerace::server
