// Ended matches, into the database and out of it. Saving one also updates the ratings, bests and high scores.
#pragma once

#include "common/replay/MatchReport.hpp"
#include "server/storage/Sql.hpp"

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
        bool left = false;    ///< With racing still to do.
        std::string playerId; ///< Public, unlike the identity. Empty for the server's bots and the forgotten.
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

constexpr std::size_t playerIdBytes = 10; ///< It is written in hex.

/// What is empty rules out nothing.
struct MatchFilter {
    std::optional<StoredId> before;
    std::optional<StoredId> after;
    std::string roomKey; ///< Of a private room.
    std::string room;
    std::string mode;
    std::string playerId; ///< It finds a private match only together with that room's key.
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
    explicit ResultStore(sql::Connection& connection) : m_connection(&connection) {}

    /// All or none, in order. It waits for the disk only once.
    Result<std::vector<SavedMatch>> saveAll(std::span<const EndedMatch> matches);

    /// Newest first, or with `after` oldest first. It walks an index: with a player, that of their own matches.
    Result<std::vector<StoredMatch>> find(const MatchFilter& filter, int limit) const;

    Result<std::vector<StoredMatch>> matches(std::optional<StoredId> before, int limit,
                                             const std::string& roomKey = {}) const {
        return find({.before = before, .roomKey = roomKey}, limit);
    }

    /// Of the private rooms that played last, oldest first.
    Result<std::vector<std::string>> roomKeys(int limit) const;

private:
    sql::Connection* m_connection;
};

} // namespace mazerace::storage
