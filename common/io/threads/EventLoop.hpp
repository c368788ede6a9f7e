// Where a thread waits. A program does a tick's work, then calls runUntil() with the time of its next tick; in
// between, the handlers of the loop's sockets run on that same thread, so they need no locks.
#pragma once

#include "common/base/Time.hpp"

#include <functional>
#include <memory>

namespace asio {
class io_context; // NOLINT(readability-identifier-naming): the name is Asio's.
}

namespace mazerace::io {

class EventLoop {
public:
    EventLoop();
    ~EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    /// Handles datagrams as they arrive and sleeps in between, until the deadline or a stop. However near or past
    /// the deadline is, those already waiting get up to 5 ms; a flood gets no more than that.
    void runUntil(Time deadline);

    /// Sleeps through whatever arrives, which is cheaper than waking for each. If the last runUntil() had to leave
    /// datagrams unread, it first goes on with those, so that a thread never sleeps while it falls behind.
    void dozeUntil(Time deadline);

    /// Ends the wait of a runUntil() early, or of the next if none is waiting. Any thread may call it.
    void wake();

    /// Ends this and every later runUntil() at once, until resume(). Any thread may call it.
    void stop();
    void resume();
    bool stopped() const;

    /// Makes SIGINT and SIGTERM stop the loop, the next time that it runs, rather than end the process. So does
    /// SIGHUP, unless it is being ignored.
    void stopOnSignals();

    /// Before stopOnSignals(). From now on each SIGHUP calls this, on the loop, and stops nothing.
    void onReloadSignal(std::function<void()> handler);

private:
    friend class UdpSocket;
    asio::io_context& context();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace mazerace::io
