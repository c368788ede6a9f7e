#include "server/storage/SelfCheckingDatabase.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/files/Files.hpp"
#include "server/storage/DataFolder.hpp"
#include "server/storage/SqliteConnection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace mazerace::storage {
namespace {

std::optional<std::pair<StoredId, std::int64_t>> newestIn(const Database& database, std::optional<StoredId> before) {
    const Result<std::vector<StoredMatch>> newest = database.results().matches(before, 1);
    return newest && !newest->empty() ? std::optional(std::pair(newest->front().id, newest->front().endedAt))
                                      : std::nullopt;
}

/// False for a file that has been emptied, or had a backup copied over it. It reads through SQLite's own descriptor,
/// since closing another would drop SQLite's locks.
bool headerSaysWal(const SQLite::Database& connection) {
    constexpr int writeVersionOffset = 18;
    constexpr char wal = 2;
    sqlite3_file* file = nullptr;
    char writeVersion = 0;
    sqlite3_file_control(connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file->pMethods->xRead(file, &writeVersion, 1, writeVersionOffset) == SQLITE_OK && writeVersion == wal;
}

} // namespace

SelfCheckingDatabase::SelfCheckingDatabase(Database database) : m_database(std::move(database)) {
    if (!m_database.isShared()) {
        m_ids = idsAtPath();
        m_stamp = stamp();
        m_newest = newestIn(m_database, {});
    }
}

Result<std::optional<std::string>> SelfCheckingDatabase::repair() {
    if (m_database.isShared()) {
        return std::nullopt;
    }
    if (const std::optional<MatchMark> newest = newestIn(m_database, {}); inPlace()) {
        const Stamp now = stamp();
        const bool writtenOver = now.modifiedAt != m_stamp.modifiedAt && now.dataVersion <= m_stamp.dataVersion;
        if (writtenOver) {
            m_database.m_file->sqlite().tryExec("PRAGMA shrink_memory"); // Or the cache would hide what is on the disk.
        }
        return (writtenOver ? checkIntegrity() : Result<>{}).map([&] {
            m_stamp = now;
            m_newest = newest;
            return std::optional<std::string>();
        });
    }
    const std::filesystem::path folder = m_database.folder();
    const Result<std::string> done = io::requireWritableFolder(folder).and_then([&]() -> Result<std::string> {
        const io::FileHandle lock = io::lockFolder(folder);
        return wasPutBackByAnother() ? "it is back in its place" : putBack();
    });
    const std::string what = (folder / databaseFileName).string() + " was removed or changed while it was in use";
    return done.and_then([&](const std::string&) { return Database::open(folder); })
        .map([&](Database reopened) {
            *this = SelfCheckingDatabase(std::move(reopened));
            return std::optional(fmt::format("{}; {}", what, *done));
        })
        .map_error([&](const Error& error) {
            return Error{fmt::format("{}, and cannot be put back: {}", what, error.message)};
        });
}

SelfCheckingDatabase::Stamp SelfCheckingDatabase::stamp() const {
    SQLite::Database& connection = m_database.m_file->sqlite();
    const auto version = [&]() -> Result<int> { return connection.execAndGet("PRAGMA data_version").getInt(); };
    std::error_code ignored;
    return {std::filesystem::last_write_time(connection.getFilename(), ignored),
            sql::attempt("read", {}, version).value_or(0)};
}

Result<> SelfCheckingDatabase::checkIntegrity() const {
    SQLite::Database& connection = m_database.m_file->sqlite();
    return sql::attempt("read", connection.getFilename(), [&] {
        const bool sound = connection.execAndGet("PRAGMA integrity_check(1)").getString() == "ok";
        return sound ? Result<>{}
                     : failure(connection.getFilename() + " is damaged; stop the server, and restore a backup");
    });
}

SelfCheckingDatabase::FileIds SelfCheckingDatabase::idsAtPath() const {
    // SQLite follows a link to the database, and keeps its other files beside the real one.
    const std::string file = sqlite3_db_filename(m_database.m_file->sqlite().getHandle(), "main");
    return {io::fileIdOf(m_database.folder() / databaseFileName), io::fileIdOf(file + "-wal"),
            io::fileIdOf(file + "-shm")};
}

bool SelfCheckingDatabase::inPlace() const {
    return m_ids[0] && idsAtPath() == m_ids && headerSaysWal(m_database.m_file->sqlite());
}

bool SelfCheckingDatabase::wasPutBackByAnother() const {
    // With any of ours still there, opening it would mix two databases.
    const FileIds found = idsAtPath();
    if (!found[0] || found[0] == m_ids[0] || found[1] == m_ids[1] || found[2] == m_ids[2]) {
        return false;
    }
    const Result<Database> other = Database::openToRead(m_database.folder());
    return other && (!m_newest || newestIn(*other, m_newest->first + 1) == m_newest);
}

Result<std::string> SelfCheckingDatabase::putBack() {
    const std::filesystem::path folder = m_database.folder();
    const std::filesystem::path file = folder / databaseFileName;
    // A file that was written over is no longer ours, and only the log may still have all of its pages.
    const Result<io::TemporaryFolder> work =
        checkIntegrity().and_then([&] { return io::TemporaryFolder::makeIn(folder); });
    Result<> done = work.and_then([&](const io::TemporaryFolder& in) { return m_database.backUp(in.path() / "copy"); });

    std::string report = "it has been put back whole";
    std::string aside = file.string() + ".displaced";
    if (done && io::isPresent(file)) {
        done = io::setAside(file, "displaced").map([&](const std::filesystem::path& moved) {
            aside = moved.string();
            report += ", and what was there is now " + moved.filename().string();
        });
    }
    // Left there, these would be taken for the copy's. Those that are not ours go with the file that they belong to.
    const FileIds found = idsAtPath();
    for (const auto& [index, suffix] : {std::pair(1U, "-wal"), {2U, "-shm"}}) {
        if (std::error_code error; done && found.at(index)) {
            const std::string path = file.string() + suffix;
            found.at(index) == m_ids.at(index) ? void(std::filesystem::remove(path, error))
                                               : std::filesystem::rename(path, aside + suffix, error);
        }
    }
    return done.and_then([&] { return io::moveIntoPlace(work->path() / "copy", file); }).map([&] { return report; });
}

} // namespace mazerace::storage
