// Ended matches, into the database and out of it. Saving one also updates the ratings, bests and high scores.
#pragma once

#include "common/replay/MatchReport.hpp"

namespace SQLite {
class Database;
}

namespace mazerace::storage {

using protocol::StoredId;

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

struct EndedMatch {
    replay::MatchReport report;
    std::int64_t endedAt = 0; ///< Unix time.
    std::string token;        ///< Random. A match whose token is stored already is not stored again. May be empty.
};

/// For each identity that raced.
using Receipts = std::map<std::string, protocol::Receipt>;

struct SavedMatch {
    StoredId id = 0;
    Receipts receipts;
};

class ResultStore {
public:
    explicit ResultStore(SQLite::Database& connection) : m_connection(&connection) {}

    /// All or none, in order. It waits for the disk only once.
    Result<std::vector<SavedMatch>> saveAll(std::span<const EndedMatch> matches);

    /// Newest first, starting below the id `before` if there is one. With a key, only that private room's.
    Result<std::vector<StoredMatch>> matches(std::optional<StoredId> before, int limit,
                                             const std::string& roomKey = {}) const;

    /// Of the private rooms that played last, oldest first.
    Result<std::vector<std::string>> roomKeys(int limit) const;

private:
    SQLite::Database* m_connection;
};

} // namespace mazerace::storage
