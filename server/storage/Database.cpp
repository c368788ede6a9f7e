#include "server/storage/Database.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"
#include "server/storage/DataFolder.hpp"
#include "server/storage/DiskReserve.hpp"
#include "server/storage/Schema.hpp"
#include "server/storage/SqliteConnection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace mazerace::storage {
namespace {

namespace fs = std::filesystem;

int versionOf(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

/// Through a connection that cannot write, since even closing one that can may rewrite the file.
Result<> checkItIsOurs(const fs::path& file, int newestVersion) {
    SqliteConnection connection(file, SQLite::OPEN_READONLY);
    SQLite::Database& database = connection.sqlite();
    const bool used = io::isPresent(file.parent_path() / markerFileName);
    if (const int code = database.tryExec("SELECT count(*) FROM sqlite_schema");
        code == SQLITE_NOTADB || code == SQLITE_CORRUPT) {
        return tl::make_unexpected(
            lostDatabase(file.parent_path(), fmt::format("is damaged: {}", sqlite3_errstr(code))));
    }
    const bool blank = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (blank && used) {
        return tl::make_unexpected(lostDatabase(file.parent_path(), "has lost its tables"));
    }
    if (!blank && database.execAndGet("PRAGMA application_id").getInt() != applicationId) {
        return failure(fmt::format("{} is not a Mazerace database; it was left as it is", file.string()));
    }
    if (const int version = versionOf(database); version > newestVersion || version < 0) {
        return failure(fmt::format("{} is from a newer Mazerace: its version is {}, and this one knows up to {}. It "
                                   "was left as it is; update Mazerace, or restore a backup",
                                   file.string(), version, newestVersion));
    }
    return {};
}

/// They are promised a short life, and a copy may be kept for years.
void leaveOutVisitsAndChat(const fs::path& file) {
    if (SQLite::Database copy(file.string(), SQLite::OPEN_READWRITE); copy.tableExists("visits")) {
        copy.exec("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON; DELETE FROM visits; DELETE FROM chat");
    }
}

Result<> copyTo(SqliteConnection& database, const fs::path& to) {
    // Under another name until it is whole, so that half a copy is never taken for a backup.
    const fs::path partial = to.string() + ".partial";
    std::error_code error;
    if (fs::exists(fs::symlink_status(to, error))) {
        return failure(fmt::format("{} already exists", to.string()));
    }
    fs::remove(partial, error);
    Result<> copied = io::writeFile(partial, "", io::Access::OwnerOnly).and_then([&] {
        return sql::attempt("write", to.string(), [&]() -> Result<> {
            database.run("VACUUM INTO ?", partial.string());
            leaveOutVisitsAndChat(partial);
            return io::moveIntoPlace(partial, to);
        });
    });
    fs::remove(partial, error);
    return copied;
}

Result<> upgrade(SqliteConnection& connection, std::span<const std::string_view> steps) {
    SQLite::Database& database = connection.sqlite();
    const int found = versionOf(database);
    if (found == std::ssize(steps)) {
        return {};
    }
    // An older release cannot open the upgraded file, so the way back is kept.
    const fs::path copy = fmt::format("{}.version-{}", database.getFilename(), found);
    if (std::error_code ignored; found > 0) {
        fs::remove(copy, ignored);
        if (const Result<> copied = copyTo(connection, copy); !copied) {
            return copied;
        }
    }
    sql::Writing writing(connection);
    // Another process may have got there first.
    for (const std::string_view step :
         steps.subspan(std::min(static_cast<std::size_t>(versionOf(database)), steps.size()))) {
        database.exec(std::string(step));
    }
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, steps.size()));
    writing.commit();
    return {};
}

/// Under another name at first, so that an empty mazerace.db is never our own doing.
Result<> createIfMissing(const fs::path& file) {
    if (io::isPresent(file)) {
        return {};
    }
    return io::TemporaryFolder::makeIn(file.parent_path()).and_then([&](const io::TemporaryFolder& work) {
        const fs::path blank = work.path() / databaseFileName;
        SQLite::Database(blank.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("PRAGMA journal_mode = WAL");
        return io::moveIntoPlace(blank, file);
    });
}

Result<std::unique_ptr<SqliteConnection>> connect(const fs::path& folder, std::span<const std::string_view> steps) {
    const fs::path file = folder / databaseFileName;
    return sql::attempt("open", file.string(), [&] {
        return io::requireWritableFolder(folder)
            .and_then([&] {
                const io::FileHandle lock = io::lockFolder(folder);
                return checkNothingIsLost(folder).and_then([&] { return createIfMissing(file); });
            })
            .and_then([&] { return io::requireWritableFile(file); })
            .and_then([&] { return checkItIsOurs(file, static_cast<int>(steps.size())); })
            .and_then([&] {
                auto connection = std::make_unique<SqliteConnection>(file, SQLite::OPEN_READWRITE);
                // Temporary tables stay in memory, because a container may have nowhere else that it can write.
                connection->sqlite().exec(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
                    "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
                return upgrade(*connection, steps).map([&] { return std::move(connection); });
            });
    });
}

} // namespace

Database::Database(std::unique_ptr<SqliteConnection> connection)
    : m_folder(fs::path(connection->name()).parent_path()),
      m_file(connection.get()),
      m_logId(io::fileIdOf(connection->name() + "-wal")),
      m_connection(std::move(connection)),
      m_replays(std::make_unique<ReplayFiles>(m_folder)) {}

Database::Database(std::unique_ptr<sql::Connection> shared, fs::path folder, std::string server)
    : m_folder(std::move(folder)),
      m_connection(std::move(shared)),
      m_replays(std::make_unique<ReplayTable>(*m_connection)),
      m_cups(*m_connection, std::move(server)) {}

Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

Result<Database> Database::open(const fs::path& folder) {
    return open(folder, migrations());
}

Result<Database> Database::open(const fs::path& folder, std::span<const std::string_view> steps) {
    auto connection = connect(folder, steps);
    if (!connection && releaseSomeReserve(folder)) {
        connection = connect(folder, steps);
    }
    if (connection && !io::isPresent(folder / markerFileName)) {
        static_cast<void>(io::writeFile(folder / markerFileName, "")); // If this fails, the next start tries again.
    }
    return std::move(connection).map([](std::unique_ptr<SqliteConnection> open) { return Database(std::move(open)); });
}

Result<Database> Database::openToRead(const fs::path& folder) {
    const std::string file = (folder / databaseFileName).string();
    return checkNothingIsLost(folder).and_then([&] {
        return sql::attempt("open", file, [&]() -> Result<Database> {
            auto connection = std::make_unique<SqliteConnection>(file, SQLite::OPEN_READONLY);
            // A read opens the log now. Later, another database's log might have that name.
            connection->sqlite().exec("PRAGMA temp_store = MEMORY; SELECT count(*) FROM sqlite_schema");
            return Database(std::move(connection));
        });
    });
}

void Database::reopenIfMoved() {
    int moved = 0;
    if (!isShared()) {
        sqlite3_file_control(m_file->sqlite().getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    // While our own log is still there, a file in our place is a stranger, and opening it would mix the two.
    if (moved != 0 && io::fileIdOf(m_file->name() + "-wal") != m_logId) {
        if (Result<Database> reopened = openToRead(folder())) {
            *this = std::move(*reopened);
        }
    }
}

Result<community::Sanctions> Database::sanctions() const {
    return m_bans.all().and_then([&](std::vector<Ban> bans) {
        return m_mutes.all().map(
            [&](std::vector<Ban> mutes) { return community::Sanctions{std::move(bans), std::move(mutes)}; });
    });
}

Result<> Database::backUp(const fs::path& to) const {
    return copyTo(*m_file, to);
}

} // namespace mazerace::storage
