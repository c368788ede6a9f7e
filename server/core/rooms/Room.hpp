// A group of players who gather, race a match, see the results, and gather again.
//
// A racer whose connection is lost keeps its place for protocol::rejoinTime, and then counts as having left. One who
// has left can have the seat back for as long as the match runs. Someone new joins at the next floor, and until then is
// one of the audience, like the spectators and the racers who have finished or are out.
//
// A room shares nothing with any other, not even its outbox, so that each can tick on any thread and fail alone.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/core/rooms/DailyRuns.hpp"
#include "server/core/rooms/MatchStarter.hpp"
#include "server/core/rooms/RoomLeader.hpp"
#include "server/core/rooms/RoomMatch.hpp"
#include "server/core/rooms/RoomOptions.hpp"
#include "server/core/rooms/RoomStateSender.hpp"

namespace mazerace::server {

class Room {
public:
    /// Nobody sees a match between its snapshots, which are 20 a second. So its ticks wait until the next are due, and
    /// then run together while the match is in the cache.
    static constexpr Tick turnTicks = 3;

    /// A private room's name is its code, and its label stands in for that wherever others might read it.
    Room(std::string name, std::string label, RoomSettings settings, std::int64_t serverTick);
    Room(const Room&) = delete; // Its RoomMatch points at its settings, members and outbox.
    Room& operator=(const Room&) = delete;

    const std::string& name() const { return m_name; }
    const std::string& label() const { return m_label; }
    bool isPrivate() const { return m_name != m_label; }
    bool isDaily() const { return m_settings.daily(); }
    bool isFixed() const { return m_settings.fixed; }
    bool isHeat() const { return m_settings.heat.has_value(); }
    const Mode& mode() const { return m_settings.mode(); }
    protocol::RoomOptions options() const { return optionsOf(m_settings, m_members); }
    LogLine::Fields logFields() const; ///< Its label, and its match if one is running.
    ServerStatus::Room status() const;
    protocol::RoomList::Room listing() const;
    bool empty() const { return m_members.size() == 0; }
    int spectatorCount() const { return m_audience.spectators().size(); }
    /// Browsers keep it open only until they have seen the end of its last match.
    bool vacant() const {
        return empty() && spectatorCount() == 0 && !m_running && !m_audience.spectators().browsersAreBehind();
    }
    bool full() const { return m_members.size() >= m_settings.seats; }
    std::vector<PeerId> peers() const { return m_members.peers(); }
    bool holds(const PlayerId& id) const { return m_members.holds(id); }
    bool keepsSeatFor(const std::string& identity) const {
        return m_running && match()->takesLeaversBack() && m_members.keepsSeatFor(identity) &&
               !m_access.removalOf(identity);
    }
    const RoomAccess& access() const { return m_access; }
    /// Empty if this identity may take a free seat.
    std::optional<protocol::Refusal> checkSeatFor(const std::string& identity) const;
    bool isRacing(PeerId member) const { return m_running && m_members.at(member).seat; }
    int readyCount() const;
    bool hasUnstoredMatchOf(const std::string& identity) const;
    bool isLeader(PeerId peer) const { return !isFixed() && !peers().empty() && peers().front() == peer; }
    std::optional<std::string> nameOf(PeerId peer) const; ///< Which may differ from the name asked for.

    /// Null while gathering.
    const Match* match() const { return m_running ? &m_running->match() : nullptr; }

    /// With no match running or about to.
    bool idle() const { return !m_running && !m_starter.loading() && !m_starter.hasSeed(); }

    const Holder& holder() const { return m_members.holder(); }

    /// Of the running match, or else of the next.
    Load cost(int moreRacers = 0) const;

    void join(const Arrival& arrival, Time now);

    /// For a player that this room holds, or keeps a seat for. Returns the connection that it takes over from, if that
    /// is still open.
    std::optional<PeerId> rejoin(const Arrival& arrival, Time now);

    void leave(const Arrival& arrival);
    void lose(const Arrival& arrival, Time now);

    void setReady(PeerId peer, bool ready);
    void say(PeerId peer, const std::string& text) { m_audience.relayChat(peer, text, match(), m_members, m_outbox); }
    void goOn(PeerId peer, const protocol::GoOn& request);

    /// A vote that carries keeps the identity out for a while. Whoever runs the connections then sends it away.
    RemovalVotes::Tally voteAgainst(PeerId voter, const Holder& target, Time now) {
        return m_access.vote(m_members.at(voter), target, m_members, now);
    }
    void tellEveryone(const protocol::Notice& notice) {
        m_outbox.tellAll(m_audience.everyone(m_members), protocol::encode(notice));
    }

    /// They take effect between matches.
    void reconfigure(RoomSettings settings);
    void revokeCasters();

    const std::vector<SpectatorBroadcaster::Relay>& relays() const { return m_audience.spectators().relays(); }
    void setRelays(std::vector<SpectatorBroadcaster::Relay> relays) {
        m_audience.spectators().setRelays(std::move(relays));
        m_stateSender.markChanged();
    }

    /// These three are for the leader, who reads any error.
    RoomLeader leader();
    Result<> setOptions(const protocol::RoomOptions& options);
    Result<> endMatchEarly();
    /// These two are for the player in a room for the daily maze.
    void restartDaily(PeerId peer);
    void takeDaily(PeerId peer, DailyAnswer answer) { m_daily.take(peer, std::move(answer), m_settings, m_outbox); }

    /// Whether the next turn would start a match, if it were given a MatchSeed.
    bool wantsToStart(Time now);
    std::string chosenSeed() const { return isDaily() || !m_settings.leaderSeed.empty() ? "" : m_settings.match.seed; }
    void giveSeed(MatchSeed matchSeed) { m_starter.giveSeed(std::move(matchSeed)); }

    /// For an idle room: starts a match with everyone who is there, ready or not.
    void startWithEveryone(MatchSeed matchSeed);
    /// For a cup's room. Ends a match that is still running, and only now tells the racers and storage how it went.
    std::optional<replay::MatchReport> releaseHeat();
    /// Tells the members why a match that is ready does not start. Empty once nothing holds it.
    void hold(const std::string& reason);
    bool held() const { return !m_starter.heldBecause().empty(); }

    /// For an idle room. It is removed at the next tick, and those in it are sent away.
    void evict() { m_evicted = true; }
    bool evicted() const { return m_evicted; }

    /// Runs its ticks up to the server's.
    void catchUp(std::int64_t serverTick, Time now, const Offload& offload);

    /// Catches up, starts a match if one is ready, and sends snapshots.
    void takeTurn(std::int64_t serverTick, Time now, const Offload& offload);

    /// Forgets a match whose first floor is still being made.
    void callOffStart() { m_starter.cancelLoading(); }

    /// Since the last call.
    ServerStatus::Counts takeCounts() { return std::exchange(m_counts, {}); }

    /// Ends the running match, if there is one, with what it has come to so far. One that is decided is played out.
    void interrupt(replay::Ending ending);

    /// The way to call whatever changes a room. If that throws, the room has failed, and does nothing more.
    template <typename Act>
    void attempt(const Act& act) {
        try {
            if (!m_failure) {
                act();
            }
        } catch (const std::exception& error) {
            m_failure = error.what();
        }
    }
    const std::optional<std::string>& failure() const { return m_failure; }
    Outbox& outbox() { return m_outbox; }

private:
    std::vector<protocol::Racer> bots() const;
    RoomEvents events() { return {m_label, match(), m_members, m_audience, m_outbox}; }
    void announce(RoomNews kind, const std::string& name, const PlayerId& id, std::optional<PeerId> peer = {});
    void announce(RoomNews kind, const Member& member) { announce(kind, member.who.name, member.id, member.peer); }
    void remove(Member& leaver);
    bool prepareDaily(Time now);

    void takeNextSettings();
    void prefetch() const;
    void tick(Time now, const Offload& offload);
    void startMatch(std::unique_ptr<Match> match, const Offload& offload);
    void stepMatch(const Offload& offload);
    void endMatch(replay::Ending ending);
    void collectRecording();
    void announceState(Time now);

    std::string m_name;
    std::string m_label;
    RoomSettings m_settings;
    std::unique_ptr<RoomSettings> m_nextSettings;
    Outbox m_outbox;
    std::optional<std::string> m_failure;
    bool m_evicted = false;
    std::int64_t m_serverTick;
    ServerStatus::Counts m_counts;

    RoomMembers m_members;
    RoomAccess m_access;
    EveningScore m_evening;
    RoomAudience m_audience;
    MatchStarter m_starter;
    std::optional<RoomMatch> m_running;
    std::unique_ptr<replay::MatchReport> m_heatReport; ///< Until releaseHeat().
    RoomStateSender m_stateSender;
    DailyRuns m_daily;
};

} // namespace mazerace::server
