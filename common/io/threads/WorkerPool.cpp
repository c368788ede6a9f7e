#include "common/io/threads/WorkerPool.hpp"

namespace mazerace::io {

WorkerPool::WorkerPool(int count) {
    for (int started = 1; started < count; ++started) {
        m_threads.emplace_back([this](const std::stop_token& stop) {
            std::unique_lock lock(m_mutex);
            while (m_posted.wait(lock, stop, [this] { return m_taken < m_count; })) {
                work(lock);
            }
        });
    }
}

void WorkerPool::spread(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::unique_lock lock(m_mutex);
    m_job = &job;
    m_count = count;
    m_taken = 0;
    m_done = 0;
    if (count > 1) {
        m_posted.notify_all();
    }
    work(lock);
    m_finished.wait(lock, [this] { return m_done == m_count; });
}

void WorkerPool::work(std::unique_lock<std::mutex>& lock) {
    while (m_taken < m_count) {
        const std::size_t index = m_taken++;
        const auto& job = *m_job;
        lock.unlock();
        job(index);
        lock.lock();
        if (++m_done == m_count) {
            m_finished.notify_one();
        }
    }
}

} // namespace mazerace::io
