// Runs the server core on a real socket, the real clock, threads and a data folder.
// The thread that calls run() owns the core. Other threads see it through status() and counters(), which never make a
// tick wait, and act on it through call().
#pragma once

#include "server/host/Reachability.hpp"
#include "server/host/StorageThread.hpp"

namespace mazerace::server {

struct HostOptions {
    Address local;
    std::filesystem::path dataFolder;
    int threads = 1;    ///< That step the rooms, the caller of run() included.
    bool stores = true; ///< Otherwise it opens no database, and racers hear that their results are not saved.
    std::uintmax_t replaySpaceBytes = defaultReplaySpace; ///< With 0, no replay is kept.
    bool exclusive = false; ///< Refuses a data folder in which another such host is running.
    PublicAccess access;
    std::function<Result<storage::Database>()> openShared; ///< If set, it takes the place of the folder's own database.
};

/// Counts are since the start.
struct HostCounters {
    Time startedAt;
    Time lastTickAt;           ///< An idle server still ticks four times a second.
    std::int64_t overruns = 0; ///< Ticks that ended after the next was due.
    std::int64_t datagramsIn = 0;
    std::int64_t datagramsOut = 0;
    std::int64_t droppedIn = 0; ///< Datagrams that this machine lost, mostly to a full buffer.
    std::int64_t droppedOut = 0;
    std::int64_t bytesIn = 0;
    std::int64_t bytesOut = 0;
    StorageHealth storage;
};

class Host {
public:
    using Logger = std::function<void(const LogLine&)>;

    /// Opens the socket, then the database, whose bans it enforces. The logger is called on the tick: it must not wait.
    static Result<std::unique_ptr<Host>> listen(const HostOptions& options, const ServerConfig& config,
                                                const net::KeyPair& key, Logger logger);
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    std::uint16_t port() const;
    const std::filesystem::path& dataFolder() const;

    /// One more connection, for another thread.
    Result<storage::Database> openDatabase(storage::sql::Connection::Access access) const;

    /// These four are for before run(). The observer is told on the tick how long each one took, and for how much of
    /// that its thread had a core.
    void stopOnSignals();
    void observeTicks(std::function<void(Duration took, Duration ran)> observer);
    void observeSaves(SavedObservers observers);
    /// Both are called on the tick, so they must not wait. The second is for SIGHUP.
    void takeCommands(std::function<void(PlayerCommand)> fromPlayer, std::function<void()> reload);

    /// Serves until stopped or drained, then tells the clients, saves or sets aside the results, and returns. A second
    /// is long enough to say goodbye again to one that missed it. Destroying the host then waits for any floor that is
    /// being made.
    StopOutcome run(Duration farewellTime = 1s);

    /// For after run(): whether a drain ended it.
    bool drained() const;

    // Any thread may call the rest.

    void stop();

    /// Whether run() is past the point of no return.
    bool stopping() const;

    /// Never null, and at most a quarter of a second old.
    std::shared_ptr<const ServerStatus> status() const;
    ServerSecrets secrets() const; ///< As old as that.
    HostCounters counters() const;

    /// For a note that the database did not take: it waits with the core's own. False if it cannot.
    bool keep(storage::NumberedNote note);

    /// Does the job between two ticks, and waits for it. False, with the job not done, if no tick came in two seconds.
    bool call(const std::function<void(Server&)>& job);

    /// The same, for Server::reconfigure().
    bool reconfigure(const ServerConfig& config);

private:
    struct Parts;
    explicit Host(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::server
