// Threads that share out a list of jobs, and sleep between lists.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mazerace::io {

class WorkerPool {
public:
    /// Whoever calls spread() counts as one, so 1 starts no thread.
    explicit WorkerPool(int count);

    /// Calls the job once for each index below `count`, and returns when all have. The job must not throw.
    void spread(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    void work(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex; ///< Guards all but the threads.
    std::condition_variable_any m_posted;
    std::condition_variable m_finished;
    const std::function<void(std::size_t)>* m_job = nullptr;
    std::size_t m_count = 0;
    std::size_t m_taken = 0;
    std::size_t m_done = 0;

    std::vector<std::jthread> m_threads;
};

} // namespace mazerace::io
