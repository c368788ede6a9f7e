// A data folder's mazerace.db, which this opens, upgrades and copies; or a database that servers share, which
// server/postgres opens. Its stores have the queries, and are the same for both.
//
// Each Database is one connection, for one thread at a time. Any number may be open, in any process, and readers
// never hold up the writer. Every call may wait on the disk, so none belongs on the tick. A write that returns has
// reached the disk; one that fails has changed nothing, unless the network lost only its answer.
#pragma once

#include "common/io/files/FileSystemExtras.hpp"
#include "server/storage/BanStore.hpp"
#include "server/storage/CupStore.hpp"
#include "server/storage/ModerationStore.hpp"
#include "server/storage/PlayerEraser.hpp"
#include "server/storage/RecordStore.hpp"
#include "server/storage/ResultStore.hpp"
#include "server/storage/SeasonStore.hpp"

#include <filesystem>

namespace mazerace::storage {

constexpr auto databaseFileName = "mazerace.db";

class Database {
public:
    /// Makes or upgrades the file. One from a newer release, or that is not ours, is refused and left as it is. So is
    /// a folder whose database has been lost.
    static Result<Database> open(const std::filesystem::path& folder);

    /// The same with other migrations than those in Schema.cpp, as an earlier or a later release would have.
    static Result<Database> open(const std::filesystem::path& folder, std::span<const std::string_view> steps);

    /// For a file that open() has already accepted.
    static Result<Database> openToRead(const std::filesystem::path& folder);

    /// `folder` is the server's own, and `server` its id among the others.
    Database(std::unique_ptr<sql::Connection> shared, std::filesystem::path folder, std::string server);

    /// For a reader that stays open: if the file has been put back by a SelfCheckingDatabase, it goes over to the new
    /// one.
    void reopenIfMoved();

    const std::filesystem::path& folder() const { return m_folder; }
    bool isShared() const { return m_file == nullptr; }

    Database(Database&& other) noexcept;
    Database& operator=(Database&& other) noexcept;
    ~Database();

    sql::Connection& connection() const { return *m_connection; }
    StoredReplays& replays() { return *m_replays; }
    const StoredReplays& replays() const { return *m_replays; }
    ResultStore& results() { return m_results; }
    const ResultStore& results() const { return m_results; }
    const RecordStore& records() const { return m_records; }
    BanStore& bans() { return m_bans; }
    const BanStore& bans() const { return m_bans; }
    BanStore& mutes() { return m_mutes; }
    Result<community::Sanctions> sanctions() const;
    ModerationStore& moderation() { return m_moderation; }
    const ModerationStore& moderation() const { return m_moderation; }
    CupStore& cups() { return m_cups; }
    const CupStore& cups() const { return m_cups; }
    SeasonStore& seasons() { return m_seasons; }
    const SeasonStore& seasons() const { return m_seasons; }
    PlayerEraser& eraser() { return m_eraser; }
    const PlayerEraser& eraser() const { return m_eraser; }

    /// A whole and consistent copy of the file, made while writes go on, less the visits and chat. It never overwrites.
    Result<> backUp(const std::filesystem::path& to) const;

private:
    friend class SelfCheckingDatabase;
    explicit Database(std::unique_ptr<SqliteConnection> connection);

    std::filesystem::path m_folder;
    SqliteConnection* m_file = nullptr; ///< The connection, unless it is shared.
    std::optional<io::FileId> m_logId;  ///< Of the -wal file that it opened.
    std::unique_ptr<sql::Connection> m_connection;
    std::unique_ptr<StoredReplays> m_replays;
    ResultStore m_results{*m_connection};
    RecordStore m_records{*m_connection};
    BanStore m_bans{*m_connection, "bans"};
    BanStore m_mutes{*m_connection, "mutes"};
    ModerationStore m_moderation{*m_connection};
    CupStore m_cups{*m_connection, ""};
    SeasonStore m_seasons{*m_connection};
    PlayerEraser m_eraser{*m_connection, m_file, *m_replays};
};

} // namespace mazerace::storage
