// Answers on the admin socket. Each caller has a thread and a time limit, so one that is stuck holds up nobody.
#pragma once

#include "common/io/LocalSocket.hpp"
#include "server/ops/admin/Desk.hpp"

#include <future>
#include <list>
#include <thread>

namespace mazerace::server::admin {

/// The callers of `drain --wait`. They are told that the server has stopped when this is destroyed, so it should
/// outlive the ports and the data folder's lock.
class Waiters {
public:
    Waiters() = default;
    ~Waiters();
    Waiters(const Waiters&) = delete;
    Waiters& operator=(const Waiters&) = delete;

    /// False if too many are waiting already.
    bool add(std::shared_ptr<io::LocalStream> stream);

private:
    std::mutex m_mutex;
    std::vector<std::shared_ptr<io::LocalStream>> m_streams;
};

class AdminServer {
public:
    /// Hold the data folder's lock first, since this replaces any socket that is there.
    static Result<std::unique_ptr<AdminServer>> start(Host& host, Surroundings surroundings, Waiters& waiters);
    ~AdminServer();
    AdminServer(const AdminServer&) = delete;
    AdminServer& operator=(const AdminServer&) = delete;

private:
    struct Caller {
        std::shared_ptr<io::LocalStream> stream;
        std::future<void> served;
    };

    AdminServer(std::unique_ptr<io::LocalListener> listener, std::unique_ptr<Desk> desk, Waiters& waiters);

    void acceptCallers();
    void serve(const std::shared_ptr<io::LocalStream>& stream);

    std::unique_ptr<io::LocalListener> m_listener;
    std::unique_ptr<Desk> m_desk;
    Waiters& m_waiters;
    std::list<Caller> m_callers; ///< Only the acceptor touches these, until it has ended.
    std::thread m_acceptor;
};

} // namespace mazerace::server::admin
