// All that the StorageThread's thread does with a data folder: the database, the replays, and what is set
// aside. Every call may wait on the disk.
#pragma once

#include "server/core/Outbox.hpp"
#include "server/host/DataFolderLock.hpp"
#include "server/storage/ReplayStore.hpp"
#include "server/storage/SelfCheckingDatabase.hpp"
#include "server/storage/UnsavedNotes.hpp"

#include <deque>

namespace mazerace::server {

/// Each is called on the storage thread, with the id of what has ended and is now stored. Any file that it
/// waited in is removed first, so that no later start tells of it again.
struct SavedObservers {
    std::function<void(const storage::Database&, std::int64_t id)> match;
    std::function<void(const storage::Database&, std::int64_t id)> cup;
};

class DataStore {
public:
    /// It takes the reserve, and reads what an earlier run set aside.
    DataStore(storage::Database database, std::uintmax_t replaySpaceBytes, std::optional<DataFolderLock> claim);

    void observe(SavedObservers observers) { m_observers = std::move(observers); }

    /// Those that an earlier run set aside. Their files stay until the next keep() or setAside() succeeds.
    storage::UnsavedNotes takeEarlierNotes() { return std::exchange(m_earlierNotes, {}); }

    const storage::SelfCheckingDatabase& database() const { return m_database; }
    bool isShared() const { return m_shared; }

    /// It leaves out what cannot be read, since a run can do without.
    DailyAnswer lookUp(const DailyQuestion& question, int leaders) const;

    /// A chunk with no entries stands for one that was dropped.
    Result<> record(const ReplayChunk& chunk);

    /// Gives each the name of its replay. Once one has been saved, this does not wait.
    void closeReplays(std::span<storage::EndedMatch> matches);

    /// All or none, and after those that were set aside, because ratings depend on the order.
    Result<std::vector<storage::SavedMatch>> save(std::span<storage::EndedMatch> matches);

    /// Give it all that wait, and again after a failure. Whatever has had its time is removed.
    Result<> keep(const storage::UnsavedNotes& unsaved);
    /// Until it is stored, so that a crash in a long outage does not lose it.
    Result<> keepCopy(const storage::EndedMatch& match);
    /// For the next start.
    Result<> setAside(std::span<storage::EndedMatch> matches);
    /// The same, in place of any that were set aside before.
    Result<> setAside(const storage::UnsavedNotes& unsaved);
    int setAsideCount() const;

    /// Puts back what has been removed from the folder.
    Result<> repair();

    /// Repairs, and stores what was set aside. It logs a failure, but not the same one again.
    Result<> tend();

    /// From now on it hardly waits for another program's lock, and gives the network only a moment more. If the
    /// database is shared, any thread may call this.
    void hurry();

    std::vector<LogLine> takeLog() { return std::exchange(m_log, {}); }

private:
    struct SetAside {
        std::filesystem::path file;
        std::vector<storage::EndedMatch> matches;
    };

    storage::ReplayStore& store();
    std::set<std::string> preciousReplays() const;
    Result<> storeSetAside();
    void announce(storage::StoredId match) const;
    void removeNoteFiles();
    Result<std::vector<storage::SavedMatch>> store(std::span<const storage::EndedMatch> matches);
    Result<std::vector<storage::SavedMatch>> storeShared(std::span<const storage::EndedMatch> matches);
    Result<> uploadReplay(const std::string& name);
    void makeSharedRoom();
    bool giveUpReplays(const Error& error, std::span<const storage::EndedMatch> spared);

    std::optional<DataFolderLock> m_claim; ///< First, so that it is held until the database has closed.
    storage::SelfCheckingDatabase m_database;
    bool m_shared = m_database->isShared();
    std::uintmax_t m_replaySpaceBytes;
    std::uintmax_t m_uploadedBytes;              ///< Since room was last made in a shared database.
    std::optional<storage::ReplayStore> m_store; ///< Made on first use, since it lists a folder that may be large.
    std::deque<SetAside> m_setAside;
    std::set<storage::StoredId> m_storedFromFiles;         ///< A crash during a stop can leave a match in two files.
    std::map<std::string, std::filesystem::path> m_copies; ///< By the token of the match in each.
    storage::UnsavedNotes m_earlierNotes;
    std::vector<std::filesystem::path> m_noteFiles;
    SavedObservers m_observers;
    std::string m_lastFailure;
    std::vector<LogLine> m_log;
};

} // namespace mazerace::server
