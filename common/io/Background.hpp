// Threads for slow work that nobody waits on. They give way to the rest of the program.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mazerace::io {

class Background {
public:
    /// Destroying it waits for the tasks that have begun, and drops the rest.
    explicit Background(int threads);

    /// From any thread. Tasks begin in order, and must not throw.
    void post(std::function<void()> task, std::function<void()> report);

    /// Calls the reports of the tasks that have ended.
    void collect();

private:
    struct Entry {
        std::function<void()> task;
        std::function<void()> report;
    };

    void work(const std::stop_token& stop);

    std::mutex m_mutex; ///< Guards all but the threads.
    std::condition_variable_any m_posted;
    std::deque<Entry> m_waiting;
    std::vector<std::function<void()>> m_reports;

    std::vector<std::jthread> m_threads;
};

} // namespace mazerace::io
