// Runs the core's tasks against the database and the replays, on a thread of its own, so that no tick ever waits for
// a disk. A result that cannot be written is kept and tried again, and is announced as saved only once it is. What
// still waits at the end is set aside for the next start.
#pragma once

#include "server/core/Server.hpp"
#include "server/host/DataStore.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace mazerace::server {

constexpr std::uintmax_t defaultReplaySpace = 1024 * storage::mebibyte;
constexpr std::uintmax_t playersReplaySpace = 256 * storage::mebibyte; ///< For solo play and Host for friends.

struct StorageHealth {
    std::int64_t matchesSaved = 0;
    std::int64_t errors = 0;
    int unsavedMatches = 0; ///< Waiting for the disk, or for room on it.
    bool unsavedCupOrAct = false;
    bool failing = false;
    std::int64_t taken = 0;   ///< Counts the tasks that it has been given.
    std::int64_t settled = 0; ///< What `taken` was when last no result, note or cup waited to be written.

    /// Chat and visits are not worth holding up a fleet for, since they are soon removed anyway.
    bool hasUnsaved() const { return unsavedMatches > 0 || unsavedCupOrAct; }
};

struct StopOutcome {
    int setAside = 0; ///< Results that wait in the data folder for the next start.
    std::string loss; ///< What could not be kept, and why. Empty if everything was.
};

class StorageThread {
public:
    static constexpr Duration retryTime = 2s;
    static constexpr Duration watchTime = 1s;         ///< Between looks at whether the files are still there.
    static constexpr std::size_t maxUnsaved = 10'000; ///< Past this, the oldest result is given up.
    static constexpr std::size_t maxQuestions = 256;
    static constexpr std::size_t maxNotes = 8192; ///< Past this, new ones are dropped. Acts have as much room again.
    static constexpr Duration pruneTime = 1h;     ///< The longest between two looks for notes that have had their time.
    static constexpr std::size_t maxChunkBytes = 32 * storage::mebibyte; ///< Past this, replays are cut short.

    /// With no database, it tells racers at once that their result is not saved, and declines questions.
    explicit StorageThread(std::optional<storage::Database> database,
                           std::uintmax_t replaySpaceBytes = defaultReplaySpace,
                           std::optional<DataFolderLock> claim = {});

    /// Closes, if that has not been done.
    ~StorageThread();
    StorageThread(const StorageThread&) = delete;
    StorageThread& operator=(const StorageThread&) = delete;

    /// These two are for before the first exchange(), which starts the thread.
    void observe(SavedObservers observers);
    /// The later of the database's and the one that was set aside.
    std::optional<community::Cup> newestCup(std::optional<community::Cup> stored);

    /// Takes the server's new tasks, and hands it what has come of the earlier ones. Gives what is to be logged.
    std::vector<LogLine> exchange(Server& server);

    /// From any thread, for a note that the database did not take. False if it has closed, or too many wait.
    bool keep(storage::NumberedNote note);

    /// Tries once more to save what is left, and sets aside the rest. It runs no task after that.
    StopOutcome close(Duration patience);

    StorageHealth health() const;

private:
    struct Replies {
        std::vector<std::pair<std::string, protocol::Receipt>> receipts;
        std::vector<std::pair<PeerId, protocol::Notice>> answers;
        std::vector<std::pair<PeerId, DailyAnswer>> dailyAnswers;
        std::optional<std::map<std::string, int>> ratings;
        std::vector<LogLine> log;
    };

    void accept(replay::MatchReport report);
    void accept(ReplayChunk chunk);
    void accept(RecordsQuestion question);
    void accept(DailyQuestion question);
    void accept(RatingsQuestion question);
    void accept(community::Note note);
    void accept(community::Cup cup);
    bool enqueue(storage::NumberedNote note);
    void work();
    void tend(std::unique_lock<std::mutex>& lock);
    void finish(std::unique_lock<std::mutex>& lock);
    void recordOldest(std::unique_lock<std::mutex>& lock);
    bool saveOldest(std::unique_lock<std::mutex>& lock);
    void copyNext(std::unique_lock<std::mutex>& lock);
    void keepNotesAndCups(std::unique_lock<std::mutex>& lock);
    void collectNews();
    void answer(const RecordsQuestion& question, std::unique_lock<std::mutex>& lock);
    void answer(const DailyQuestion& question, std::unique_lock<std::mutex>& lock);
    void answer(const RatingsQuestion& question, std::unique_lock<std::mutex>& lock);
    void noteFailure(const Error& error);
    void noteRecovery();
    void apologiseFor(const replay::MatchReport& report);

    std::optional<DataStore> m_store; ///< The thread's alone.

    mutable std::mutex m_mutex; ///< Guards the rest, and is never held while the database works.
    std::condition_variable m_changed;
    std::deque<storage::EndedMatch> m_unsaved;
    std::size_t m_uncopied = 0; ///< No more than so many of the newest of those have no copy in the data folder.
    std::set<protocol::MatchId> m_apologisedFor;
    std::deque<std::variant<RecordsQuestion, DailyQuestion, RatingsQuestion>> m_questions;
    storage::UnsavedNotes m_unkept;
    storage::NoteSeries m_series;
    std::size_t m_noteCount = 0;      ///< With those that are being written.
    bool m_notesUncopied = false;     ///< Some of m_unkept is in no file.
    std::deque<ReplayChunk> m_chunks; ///< One with no entries stands for one that was dropped.
    std::size_t m_chunkBytes = 0;
    Replies m_replies;
    StorageHealth m_health;
    int m_givenUp = 0;
    Time m_retryAt;
    Time m_watchAt;
    Time m_keepAt; ///< The soonest that notes and cups are tried again.
    Time m_pruneAt;
    bool m_keepFailed = false;
    bool m_closing = false;
    std::optional<StopOutcome> m_outcome;
    std::jthread m_thread;
};

} // namespace mazerace::server
