// Jobs that other threads want done on the tick's thread.
#pragma once

#include "common/base/Time.hpp"

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>

namespace mazerace::server {

class TickTaskQueue {
public:
    /// Waits until the job has been done. False if it was not started in time, and then it never will be.
    bool post(const std::function<void()>& job, const std::function<void()>& wakeOwner, Duration patience) {
        std::unique_lock lock(m_mutex);
        const auto task = m_tasks.insert(m_tasks.end(), Task{&job});
        wakeOwner();
        const bool done = m_done.wait_for(lock, patience, [&] { return task->done; });
        m_tasks.erase(task);
        return done;
    }

    /// For the owner. It holds the lock throughout, so that no poster gives up on a job that has begun.
    void doJobs() {
        const std::scoped_lock lock(m_mutex);
        for (Task& task : m_tasks) {
            if (!std::exchange(task.done, true)) {
                (*task.job)();
                m_done.notify_all();
            }
        }
    }

private:
    struct Task {
        const std::function<void()>* job = nullptr;
        bool done = false;
    };

    std::mutex m_mutex;
    std::condition_variable m_done;
    std::list<Task> m_tasks;
};

} // namespace mazerace::server
