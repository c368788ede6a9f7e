// Answers on the admin socket. Each caller has a thread and a time limit, so one that is stuck holds up nobody.
#pragma once

#include "common/io/sockets/LocalSocket.hpp"
#include "server/ops/admin/GameCommands.hpp"
#include "server/ops/admin/SanctionWatcher.hpp"

#include <future>
#include <list>
#include <thread>

namespace mazerace::server::admin {

/// The callers of `drain --wait`. It should outlive the ports and the data folder's lock, so that a caller who hears
/// that the server has stopped can start another.
class Waiters {
public:
    /// False if too many are waiting already.
    bool add(std::shared_ptr<io::LocalStream> stream);

    /// These two end the waits.
    void tellCancelled();
    void tellStopped(const StopOutcome& outcome);

private:
    void tell(const Result<Json>& answer);

    std::mutex m_mutex;
    std::vector<std::shared_ptr<io::LocalStream>> m_streams;
};

class AdminServer {
public:
    /// Hold the data folder's lock first, since this replaces any socket that is there. It also takes the commands
    /// that come from the game, and SIGHUP.
    static Result<std::unique_ptr<AdminServer>> start(Host& host, Surroundings surroundings, Waiters& waiters);
    ~AdminServer();
    AdminServer(const AdminServer&) = delete;
    AdminServer& operator=(const AdminServer&) = delete;

private:
    struct Caller {
        std::shared_ptr<io::LocalStream> stream;
        std::future<void> served;
    };

    AdminServer(std::unique_ptr<io::LocalListener> listener, Host& host, Surroundings surroundings,
                storage::Database database, Waiters& waiters);

    void acceptCallers();
    void serve(const std::shared_ptr<io::LocalStream>& stream);

    std::unique_ptr<io::LocalListener> m_listener;
    AdminContext m_context;
    GameCommands m_fromGame{m_context};
    SanctionWatcher m_sanctionWatcher{m_context};
    Waiters& m_waiters;
    std::mutex m_draining;       ///< So that no cancel falls between a drain and its wait.
    std::list<Caller> m_callers; ///< Only the acceptor touches these, until it has ended.
    std::thread m_acceptor;
};

} // namespace mazerace::server::admin
