// All that the StorageThread's thread does with a data folder: the database, the replays, and results that are set
// aside. Every call may wait on the disk.
#pragma once

#include "server/core/Outbox.hpp"
#include "server/host/DataFolderLock.hpp"
#include "server/storage/ReplayStore.hpp"
#include "server/storage/SelfCheckingDatabase.hpp"

#include <deque>

namespace mazerace::server {

class DataStore {
public:
    /// It takes the reserve, and reads what an earlier run set aside.
    DataStore(storage::Database database, std::uintmax_t replaySpaceBytes, std::optional<DataFolderLock> claim);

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

    /// The notes are taken out as soon as they are stored. Whatever has had its time is removed. Gives the ids of
    /// the cups that have ended.
    Result<std::vector<std::int64_t>> keep(std::vector<community::Note>& notes,
                                           const std::map<std::int64_t, community::Cup>& cups);
    /// Until they are stored, so that a crash in a long outage loses none.
    Result<> keepCopy(std::span<const storage::EndedMatch> matches);
    /// For the next start.
    Result<> setAside(std::span<storage::EndedMatch> matches);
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
    std::map<std::string, std::filesystem::path> m_copies; ///< By the token of the last match in each.
    std::string m_lastFailure;
    std::vector<LogLine> m_log;
};

} // namespace mazerace::server
