#include "common/io/threads/BackgroundThreads.hpp"

#include "common/io/process/System.hpp"

#include <utility>

namespace mazerace::io {

BackgroundThreads::BackgroundThreads(int threads) {
    m_threads.reserve(static_cast<std::size_t>(threads));
    for (int started = 0; started < threads; ++started) {
        m_threads.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void BackgroundThreads::post(std::function<void()> task, std::function<void()> report) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back({std::move(task), std::move(report)});
    if (mayBegin()) {
        m_posted.notify_one();
    }
}

void BackgroundThreads::allowUntil(Time deadline) {
    const std::scoped_lock lock(m_mutex);
    m_window = {.closesAt = deadline, .used = m_waiting.empty()};
    if (mayBegin()) {
        m_posted.notify_one();
    }
}

bool BackgroundThreads::mayBegin() const {
    const bool occupied = m_newestBeganAt && now() - *m_newestBeganAt < longTask;
    return !m_waiting.empty() && (!m_window || (!occupied && (!m_window->used || now() < m_window->closesAt)));
}

void BackgroundThreads::collect() {
    std::unique_lock lock(m_mutex);
    const std::vector<std::function<void()>> reports = std::exchange(m_reports, {});
    lock.unlock();
    for (const std::function<void()>& report : reports) {
        report();
    }
}

void BackgroundThreads::work(const std::stop_token& stop) {
    lowerThreadPriority();
    std::unique_lock lock(m_mutex);
    while (m_posted.wait(lock, stop, [this] { return mayBegin(); }) && !stop.stop_requested()) {
        Entry entry = std::move(m_waiting.front());
        m_waiting.pop_front();
        const Time beganAt = m_newestBeganAt.emplace(now());
        if (m_window) {
            m_window->used = true;
        }
        lock.unlock();
        entry.task();
        lock.lock();
        if (m_newestBeganAt == beganAt) {
            m_newestBeganAt.reset();
        }
        m_reports.push_back(std::move(entry.report));
    }
}

} // namespace mazerace::io
