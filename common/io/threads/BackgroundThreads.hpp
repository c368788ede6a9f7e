// Threads for slow work that nobody waits on. They give way to the rest of the program.
#pragma once

#include "common/base/Time.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace mazerace::io {

class BackgroundThreads {
public:
    static constexpr Duration longTask = 50ms;

    /// Destroying it waits for the tasks that have begun, and drops the rest.
    explicit BackgroundThreads(int threads);

    /// From any thread. Tasks begin in order, and must not throw.
    void post(std::function<void()> task, std::function<void()> report);

    /// For an owner that may share its core with them, and will want it back: even a thread of low priority takes it
    /// for milliseconds at a time. One more task may begin, and others only until then. None begins beside another,
    /// unless that has run for `longTask`.
    void allowUntil(Time deadline);

    /// Calls the reports of the tasks that have ended.
    void collect();

private:
    struct Entry {
        std::function<void()> task;
        std::function<void()> report;
    };

    struct Window {
        Time closesAt;
        bool used = false;
    };

    bool mayBegin() const;
    void work(const std::stop_token& stop);

    std::mutex m_mutex; ///< Guards all but the threads.
    std::condition_variable_any m_posted;
    std::deque<Entry> m_waiting;
    std::optional<Window> m_window;
    std::optional<Time> m_newestBeganAt; ///< Of the tasks that are running.
    std::vector<std::function<void()>> m_reports;

    std::vector<std::jthread> m_threads;
};

} // namespace mazerace::io
