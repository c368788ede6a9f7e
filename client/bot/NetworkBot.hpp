// One bot: a brain or a program at the controls of the real client core, and the account of its run.
#pragma once

#include "client/bot/CupEntry.hpp"
#include "client/bot/EventLog.hpp"
#include "client/bot/PingLog.hpp"
#include "client/link/SocketClient.hpp"
#include "common/bots/Brain.hpp"
#include "common/exec/RealtimeBot.hpp"

namespace mazerace::client {

struct BotSetup {
    ClientOptions client;
    net::KeyPair identity;
    net::Faults faults;
    bots::Skill skill = bots::Skill::Normal;
    std::optional<exec::Program> program; ///< Plays in place of the skill.
    std::optional<int> matches;           ///< With none, it races until it is stopped.
    EventLog::Listener onEvent;           ///< May be empty.
    bool cup = false;                     ///< It races until a cup has ended.
};

/// What a spectator was shown.
struct Sightings {
    int matches = 0; ///< Those that it saw end, like the floors.
    int floors = 0;
    int finishes = 0;
    std::optional<protocol::Results> results; ///< Of the last floor or match.
};

struct BotReport {
    std::string name;
    std::string askedName; ///< The server changes a name that is taken.
    std::string identity;
    std::string skill;             ///< Empty for a spectator.
    std::optional<Sightings> seen; ///< Only for a spectator.
    std::optional<int> place;      ///< In the last match. Empty if none ended.
    int points = 0;
    std::optional<protocol::StoredId> savedAs;  ///< That match's id, once the server has said that it is saved.
    SeedCheck seedCheck = SeedCheck::Unchecked; ///< Of that match too.
    int floorsFinished = 0;
    int floorsRaced = 0; ///< Those that have ended.
    bool raced = false;  ///< It has been past a countdown.
    int tilesKnown = 0;
    NetworkView network;
    std::optional<int> ping95Ms;
    double seconds = 0;
    std::string problem; ///< Empty unless it was refused, lost, cheated or cut short, or its program failed.
    std::optional<exec::Fault> fault; ///< Of its program.
};

/// Empty if the server is answering.
std::string whyCutOff(const ServerConnection& link, Time now);

class NetworkBot {
public:
    NetworkBot(std::unique_ptr<SocketClient> link, const BotSetup& setup);

    // Its client points at it.
    NetworkBot(const NetworkBot&) = delete;
    NetworkBot& operator=(const NetworkBot&) = delete;

    void update();
    void standStill(bool still) { m_standing = still; }
    void setFaults(const net::Faults& faults) { m_link->setFaults(faults); }

    void stop() { end(false); }
    void crash() { end(true); } ///< Stops without a word to the server.
    /// Before it is stopped: fails a spectator that is connected, but has been shown nothing.
    void requireMatchSeen();
    /// Stops it, and fails it unless its matches have all ended. `how` begins the message.
    void cutShort(const std::string& how);

    Client& client() { return m_link->client(); }
    std::string whereabouts() const; ///< Such as "on floor 2".
    bool done() const { return m_done; }
    const BotReport& report() const { return m_report; }

private:
    struct Tally {
        int nextFloor = 1; ///< The first that has not been counted.
        int finished = 0;
    };

    std::optional<Input> steer(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    void followMatch();
    void readNotices();
    void watch(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline);
    void end(bool crashed);
    void tellProgram(const protocol::Results& results);
    void count(const protocol::Results& results);
    void endMatch(protocol::MatchId match);
    void followCup(const protocol::Notice& notice);
    void followSeedCheck();
    void notePing();

    std::unique_ptr<SocketClient> m_link;
    bots::Skill m_skill;
    std::optional<int> m_matchesLeft;
    std::unique_ptr<exec::RealtimeBot> m_program;
    std::unique_ptr<bots::Brain> m_brain;
    int m_brainMatch = 0;
    std::map<protocol::MatchId, Tally> m_floorsByMatch;
    PingLog m_pings;
    std::optional<Time> m_heardAt;
    Time m_startedAt;
    protocol::MatchId m_lastMatch = 0;
    std::optional<Time> m_receiptDueBy;
    BotReport m_report;
    std::optional<EventLog> m_events;
    std::optional<CupEntry> m_cup;
    bool m_standing = false;
    bool m_done = false;
};

} // namespace mazerace::client
