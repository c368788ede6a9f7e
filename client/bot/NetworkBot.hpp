// One bot: a brain at the controls of the real client core, and the account of its run.
#pragma once

#include "client/link/SocketClient.hpp"
#include "common/bots/Brain.hpp"

namespace mazerace::client {

struct BotReport {
    std::string name;
    std::optional<int> place; ///< In the last match. Empty if none ended.
    int points = 0;
    std::optional<protocol::StoredId> savedAs;  ///< That match's id, once the server has said that it is saved.
    SeedCheck seedCheck = SeedCheck::Unchecked; ///< Of that match too.
    int floorsFinished = 0;
    int tilesKnown = 0;
    NetworkView network;
    double seconds = 0;
    std::string problem; ///< Empty unless it was refused, lost or cheated.
};

class NetworkBot {
public:
    /// With no `matches`, it races until it is stopped.
    NetworkBot(std::unique_ptr<SocketClient> link, std::string name, bots::Skill skill, std::optional<int> matches);

    void update();
    void stop();
    bool done() const { return m_done; }
    const BotReport& report() const { return m_report; }

private:
    Input steer(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    void count(const protocol::Results& results);
    void endMatch(protocol::MatchId match);
    void followSeedCheck();

    std::unique_ptr<SocketClient> m_link;
    bots::Skill m_skill;
    std::optional<int> m_matchesLeft;
    std::unique_ptr<bots::Brain> m_brain;
    int m_brainMatch = 0;
    std::map<protocol::MatchId, int> m_floorsByMatch;
    Time m_startedAt;
    protocol::MatchId m_lastMatch = 0;
    std::optional<Time> m_receiptDueBy;
    BotReport m_report;
    bool m_done = false;
};

} // namespace mazerace::client
