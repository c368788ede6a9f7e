// Jobs that other threads want done on the tick's thread.
#pragma once

#include "common/base/Time.hpp"

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>

namespace mazerace::server {

class Mailbox {
public:
    /// Waits until the job has been done. False if it was not started in time, and then it never will be.
    bool post(const std::function<void()>& job, const std::function<void()>& wakeOwner, Duration patience) {
        std::unique_lock lock(m_mutex);
        const auto letter = m_letters.insert(m_letters.end(), Letter{&job});
        wakeOwner();
        const bool done = m_done.wait_for(lock, patience, [&] { return letter->done; });
        m_letters.erase(letter);
        return done;
    }

    /// For the owner. It holds the lock throughout, so that no poster gives up on a job that has begun.
    void doJobs() {
        const std::scoped_lock lock(m_mutex);
        for (Letter& letter : m_letters) {
            if (!std::exchange(letter.done, true)) {
                (*letter.job)();
                m_done.notify_all();
            }
        }
    }

private:
    struct Letter {
        const std::function<void()>* job = nullptr;
        bool done = false;
    };

    std::mutex m_mutex;
    std::condition_variable m_done;
    std::list<Letter> m_letters;
};

} // namespace mazerace::server
