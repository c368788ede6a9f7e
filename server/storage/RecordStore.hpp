// Reads the leaderboards, bests and high scores. Each query walks an index, so a million matches make none slow.
#pragma once

#include "common/protocol/Messages.hpp"
#include "server/storage/Sql.hpp"

#include <set>

namespace mazerace::storage {

/// Stands for the mode in the table of bests, to keep the daily maze's apart. Their feats are named by dailySeed().
constexpr auto dailyBestsKey = "daily";
constexpr int dailyReplayDays = 30; ///< After its own day, for which the replay of a daily best is precious.

/// The match in which a player set a personal best.
struct BestRun {
    std::string mode;
    Feat feat;
    std::string replayName;
    Seat seat = 0;
    std::optional<int> earlierRules; ///< Their version, unless it was set under the current ones.
};

/// One player's best time in one day's daily maze.
struct DailyBest {
    protocol::DailyTimes::Row row;
    protocol::StoredId match = 0;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string replayName;   ///< As in a StoredMatch.
    Seat seat = 0;
};

/// One mode's records, as the public sees them.
struct Leaderboard {
    protocol::Records records;
    std::vector<std::string> playerIds; ///< For each of the ratings. Empty for a private racer.
};

class RecordStore {
public:
    explicit RecordStore(sql::Connection& connection) : m_connection(&connection) {}

    /// With no identity, nothing in it is marked as the asker's. Someone who has raced only in private rooms is named
    /// only to those who raced there too.
    Result<protocol::Records> ofMode(const std::string& mode, int leaders, const std::string& identity = {}) const;

    /// Of the archived season with that id, or of the current one.
    Result<Leaderboard> leaderboard(const std::string& mode, int leaders,
                                    std::optional<std::int64_t> season = {}) const;

    /// Under the current rules, and then under those whose runs can still be repeated. Some of their replays may have
    /// been removed.
    Result<std::vector<BestRun>> bestRuns(const std::string& identity) const;

    /// Under the current rules: the leaders, and then the identity's if it is not among them.
    Result<std::vector<DailyBest>> dailyBests(const std::string& date, int leaders,
                                              const std::string& identity = {}) const;

    /// The names of the replays in which people set their bests, and of the daily bests that are recent at that time.
    Result<std::set<std::string>> preciousReplays(std::int64_t unixTime) const;

    /// The name that an identity last raced under, or empty.
    Result<std::string> nameOf(const std::string& identity) const;

private:
    sql::Connection* m_connection;
};

} // namespace mazerace::storage
