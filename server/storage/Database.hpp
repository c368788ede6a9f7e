// The results, ratings, personal bests, high scores and bans in a data folder's mazerace.db.
//
// Each Database is one SQLite connection, for one thread at a time. Any number may be open, in any process, and readers
// never hold up the writer. Every call may wait on the disk, so none belongs on the tick. A write that returns has
// reached the disk; one that fails has changed nothing.
#pragma once

#include "common/base/Address.hpp"
#include "common/io/FileSystem.hpp"
#include "common/replay/MatchReport.hpp"

#include <filesystem>
#include <set>

namespace SQLite {
class Database;
}

namespace mazerace::storage {

using protocol::StoredId;

constexpr auto databaseFileName = "mazerace.db";

/// Stands for the mode in the table of bests, to keep the daily maze's apart. Their feats are named by dailySeed().
constexpr auto dailyBestsKey = "daily";
constexpr int dailyReplayDays = 30; ///< After its own day, for which the replay of a daily best is precious.

struct StoredMatch {
    struct Player {
        std::string name;
        int livery = 0;
        bool bot = false;
        int place = 1;
        int points = 0;
        int floorsFinished = 0;
        std::optional<int> rating; ///< After this match.
        int ratingChange = 0;
        bool left = false; ///< With racing still to do.
    };

    StoredId id = 0;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string room;         ///< Empty for a private one.
    std::string mode;
    int rulesVersion = 0;
    std::string seed;
    int floorsPlayed = 0;
    Tick ticks = 0;
    std::string ending; ///< As replay::nameOf gives it.
    std::string unratedBecause;
    std::vector<Player> players; ///< Best first.
    std::string replayName;      ///< In the replayFolder(), unless it has been removed. Empty if there never was one.
    std::string map;             ///< Its name. Empty for generated mazes.
};

struct Ban {
    std::variant<std::string, IpAddress> target; ///< An identity's fingerprint, or the networkOf() an address.
    std::string name;                            ///< Who it was, for the host's memory.
    std::string reason;
    std::int64_t since = 0; ///< Unix time.
};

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
    StoredId match = 0;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string replayName;   ///< As in a StoredMatch.
    Seat seat = 0;
};

struct EndedMatch {
    replay::MatchReport report;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string token;        ///< Random. A match whose token is stored already is not stored again. May be empty.
};

/// For each identity that raced.
using Receipts = std::map<std::string, protocol::Receipt>;

class Database {
public:
    /// Makes or upgrades the file. One from a newer release, or that is not ours, is refused and left as it is. So is
    /// a folder whose database has been lost.
    static Result<Database> open(const std::filesystem::path& folder);

    /// The same with other migrations than those in Schema.cpp, as an earlier or a later release would have.
    static Result<Database> open(const std::filesystem::path& folder, std::span<const std::string_view> steps);

    /// For a file that open() has already accepted.
    static Result<Database> openToRead(const std::filesystem::path& folder);

    /// For a reader that stays open: if the file has been put back by a WatchedDatabase, it goes over to the new one.
    void reopenIfMoved();

    std::filesystem::path folder() const;

    Database(Database&& other) noexcept;
    Database& operator=(Database&& other) noexcept;
    ~Database();

    struct Saved {
        StoredId id = 0;
        Receipts receipts;
    };

    /// All or none, in order. It waits for the disk only once.
    Result<std::vector<Saved>> saveAll(std::span<const EndedMatch> matches);

    /// Newest first, starting below the id `before` if there is one. With a key, only that private room's.
    Result<std::vector<StoredMatch>> matches(std::optional<StoredId> before, int limit,
                                             const std::string& roomKey = {}) const;

    /// Of the private rooms that played last, oldest first.
    Result<std::vector<std::string>> roomKeys(int limit) const;

    /// With no identity, nothing in it is marked as the asker's. Someone who has raced only in private rooms is named
    /// only to those who raced there too.
    Result<protocol::Records> records(const std::string& mode, int leaders, const std::string& identity = {}) const;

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

    Result<std::vector<Ban>> bans() const;
    Result<> ban(const Ban& ban);

    /// False if there was no such ban.
    Result<bool> unban(const decltype(Ban::target)& target);

    /// A whole and consistent copy, made while writes go on. It never overwrites a file.
    Result<> backUp(const std::filesystem::path& to) const;

private:
    friend class WatchedDatabase;
    explicit Database(std::unique_ptr<SQLite::Database> connection);

    std::unique_ptr<SQLite::Database> m_connection;
    std::optional<io::FileId> m_logId; ///< Of the -wal file that it opened.
};

} // namespace mazerace::storage
