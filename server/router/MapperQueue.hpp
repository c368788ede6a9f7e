// The order of a program's mappers, so that one's removal never deletes the next one's mapping. Any thread may use it.
#pragma once

#include "common/base/Time.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <list>
#include <mutex>
#include <stop_token>

namespace mazerace::server {

class MapperQueue {
public:
    struct Entry {
        std::uint16_t port = 0;
        std::stop_token stop;
    };
    using Place = std::list<Entry>::const_iterator;

    Place join(std::uint16_t port, const std::stop_token& stop) {
        const std::scoped_lock lock(m_mutex);
        return m_entries.insert(m_entries.end(), {port, stop});
    }

    void leave(Place place) {
        const std::scoped_lock lock(m_mutex);
        m_entries.erase(place);
        m_left.notify_all();
    }

    /// Until it is the first for its port, or is stopped.
    void awaitTurn(Place place) {
        std::unique_lock lock(m_mutex);
        m_left.wait(lock, place->stop,
                    [&] { return std::ranges::find(m_entries, place->port, &Entry::port) == place; });
    }

    /// Until all that were stopped have left.
    void awaitStopped(Duration patience) {
        const auto stopped = [](const Entry& each) { return each.stop.stop_requested(); };
        std::unique_lock lock(m_mutex);
        m_left.wait_for(lock, patience, [&] { return std::ranges::none_of(m_entries, stopped); });
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_left;
    std::list<Entry> m_entries;
};

} // namespace mazerace::server
