// One bot: a brain or a program at the controls of the real client core, and the account of its run.
#pragma once

#include "client/bot/PingLog.hpp"
#include "client/link/SocketClient.hpp"
#include "common/bots/Brain.hpp"
#include "common/exec/LiveBot.hpp"

namespace mazerace::client {

struct BotReport {
    std::string name;
    std::string askedName;    ///< The server changes a name that is taken.
    std::optional<int> place; ///< In the last match. Empty if none ended.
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

class NetworkBot {
public:
    /// A `program` plays in place of the skill. With no `matches`, it races until it is stopped.
    NetworkBot(std::unique_ptr<SocketClient> link, std::string name, bots::Skill skill,
               const std::optional<exec::Program>& program, std::optional<int> matches);

    void update();
    void stop();
    /// Stops it, and fails it unless its matches have all ended. `how` begins the message.
    void cutShort(const std::string& how);
    bool done() const { return m_done; }
    const BotReport& report() const { return m_report; }

private:
    struct Tally {
        int nextFloor = 1; ///< The first that has not been counted.
        int finished = 0;
    };

    Input steer(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    void followMatch();
    void tellProgram(const protocol::Results& results);
    void count(const protocol::Results& results);
    void endMatch(protocol::MatchId match);
    void followSeedCheck();
    void notePing();
    std::string whereabouts() const;

    std::unique_ptr<SocketClient> m_link;
    bots::Skill m_skill;
    std::optional<int> m_matchesLeft;
    std::unique_ptr<exec::LiveBot> m_program;
    std::unique_ptr<bots::Brain> m_brain;
    int m_brainMatch = 0;
    std::map<protocol::MatchId, Tally> m_floorsByMatch;
    PingLog m_pings;
    std::optional<Time> m_heardAt;
    Time m_startedAt;
    protocol::MatchId m_lastMatch = 0;
    std::optional<Time> m_receiptDueBy;
    BotReport m_report;
    bool m_done = false;
};

} // namespace mazerace::client
