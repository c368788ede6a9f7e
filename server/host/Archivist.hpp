// Runs the core's errands against the database, on a thread of its own, so that no tick ever waits for a disk.
// A result that cannot be written is kept and tried again, and is announced as saved only once it is.
#pragma once

#include "server/core/Server.hpp"
#include "server/storage/Database.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace mazerace::server {

struct StorageHealth {
    std::int64_t matchesSaved = 0;
    std::int64_t errors = 0;
    int unsavedMatches = 0; ///< Waiting for the disk, or for room on it.
    bool failing = false;
};

class Archivist {
public:
    static constexpr Duration retryTime = 2s;
    static constexpr std::size_t maxUnsaved = 10'000; ///< Past this, the oldest result is given up.
    static constexpr std::size_t maxQuestions = 256;

    /// With no database, it tells racers at once that their result is not saved, and declines questions.
    explicit Archivist(std::optional<storage::Database> database);

    /// Tries once more to save what is left.
    ~Archivist();
    Archivist(const Archivist&) = delete;
    Archivist& operator=(const Archivist&) = delete;

    /// Takes the server's new errands, and hands it what has come of the earlier ones. Gives what is to be logged.
    std::vector<LogLine> exchange(Server& server);

    /// Until every result has been saved, or has failed once more since this call. False if the time ran out.
    bool flush(Duration patience);

    StorageHealth health() const;

private:
    struct Unsaved {
        replay::MatchReport report;
        std::int64_t endedAt = 0;
        bool apologised = false;
    };

    struct Replies {
        std::vector<std::pair<std::string, protocol::Receipt>> receipts;
        std::vector<std::pair<PeerId, protocol::Notice>> answers;
        std::vector<LogLine> log;
    };

    void accept(replay::MatchReport report);
    void accept(RecordsQuestion question);
    void work();
    void saveOldest(std::unique_lock<std::mutex>& lock);
    void answerOldest(std::unique_lock<std::mutex>& lock);
    void noteFailure(const Error& error);
    void apologiseFor(const replay::MatchReport& report);

    std::optional<storage::Database> m_database; ///< The thread's alone.

    mutable std::mutex m_mutex; ///< Guards the rest, and is never held while the database works.
    std::condition_variable m_changed;
    std::deque<Unsaved> m_unsaved;
    std::deque<RecordsQuestion> m_questions;
    Replies m_replies;
    StorageHealth m_health;
    Time m_retryAt;
    bool m_closing = false;
    std::jthread m_thread;
};

} // namespace mazerace::server
