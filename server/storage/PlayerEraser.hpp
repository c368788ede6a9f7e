// Takes one player out of a data folder, and leaves everyone else's results whole. Every table that comes to hold a
// name or an identity needs a line in its source.
#pragma once

#include "server/storage/ModerationStore.hpp"
#include "server/storage/ReplayRenaming.hpp"

namespace mazerace::storage {

constexpr auto forgottenName = "Forgotten racer";
constexpr auto forgottenRoom = "Forgotten room"; ///< For one that was named after them.

struct Erased {
    int matches = 0;
    int replaysRewritten = 0;
    int replaysRemoved = 0;                  ///< Since they were too damaged to rewrite.
    std::vector<std::string> bannedNetworks; ///< Of theirs. Those bans stay, like any on their identity.
};

class SqliteConnection;

class PlayerEraser {
public:
    /// `file` is the same connection, or null if the database is a shared one.
    PlayerEraser(sql::Connection& connection, SqliteConnection* file, StoredReplays& replays)
        : m_connection(&connection), m_file(file), m_replays(&replays) {}

    /// Everyone who has ever had that name here, in any letter case, or whose identity starts so.
    Result<std::vector<NamedPlayer>> candidates(const std::string& word) const;

    /// Rewrites their replays, and then changes the database in one transaction, so that a run that is cut short can
    /// be repeated. The history gains an act that names nobody. Follow it with scrub().
    Result<Erased> erase(const std::string& identity, std::int64_t now);

    /// Rebuilds SQLite's file and empties its log, since both keep the bytes of rows that have gone. False, with
    /// nothing done, if no erase() waits for that.
    Result<bool> scrub();

private:
    Result<Renamed> rename(const std::string& replayName, const Renaming& renaming);

    sql::Connection* m_connection;
    SqliteConnection* m_file;
    StoredReplays* m_replays;
};

/// What a data folder holds besides, in which a forgotten player may still be.
std::vector<std::filesystem::path> copiesIn(const std::filesystem::path& folder);

} // namespace mazerace::storage
