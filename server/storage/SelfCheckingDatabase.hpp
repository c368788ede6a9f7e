// A database that stays open for long. SQLite goes on writing to files that have been removed or replaced, and reports
// success; this notices, and puts the database back from the files that it still has open. A shared database needs
// none of that.
#pragma once

#include "common/io/files/FileSystemExtras.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::storage {

class SelfCheckingDatabase {
public:
    explicit SelfCheckingDatabase(Database database);

    Database* operator->() { return &m_database; }
    const Database* operator->() const { return &m_database; }
    const Database& operator*() const { return m_database; }

    /// Gives what it had to do, for the log, or nothing if all was well. Whatever had taken the database's place is
    /// set aside, unless it is this same database as another connection put it back.
    Result<std::optional<std::string>> repair();

    /// Makes a change, which counts only if it went to the files that the next start will open. Call repair() first.
    template <typename Change>
    std::invoke_result_t<Change, Database&> write(const Change& change) {
        if (m_database.isShared()) {
            return change(m_database);
        }
        if (inPlace()) {
            auto result = change(m_database);
            m_stamp = stamp();
            if (!result || inPlace()) {
                return result;
            }
        }
        return failure((m_database.folder() / databaseFileName).string() + " has been removed or replaced");
    }

private:
    using FileIds = std::array<std::optional<io::FileId>, 3>; ///< Of the database, its -wal and its -shm.
    using MatchMark = std::pair<StoredId, std::int64_t>;      ///< A match's id, and when it ended.

    /// SQLite changes the file only after a commit, so a new time with the same version is somebody else's doing.
    struct Stamp {
        std::filesystem::file_time_type modifiedAt;
        int dataVersion = 0; ///< Rises when another connection commits.
    };

    Stamp stamp() const;
    Result<> checkIntegrity() const;
    FileIds idsAtPath() const;
    bool inPlace() const;
    bool wasPutBackByAnother() const;
    Result<std::string> putBack();

    Database m_database;
    FileIds m_ids;
    Stamp m_stamp;
    std::optional<MatchMark> m_newest; ///< When it was last seen in place.
};

} // namespace mazerace::storage
