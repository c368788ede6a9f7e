// The body of an answer that never ends. One thread adds to it, and HttpServer's sends it. Its pieces are shared, so a
// crowd costs no more memory than one reader.
#pragma once

#include "common/base/Time.hpp"

#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace mazerace::server::web {

using SharedBytes = std::shared_ptr<const std::string>;

class HttpStream {
public:
    static constexpr Duration patience = 10s;

    /// Never waits. A reader who has left a piece unread for longer than `patience` is dropped.
    void push(SharedBytes piece, Time now) {
        const std::scoped_lock lock(m_mutex);
        m_closed = m_closed || (!m_pieces.empty() && now - m_pieces.front().first > patience);
        if (!m_closed) {
            m_pieces.emplace_back(now, std::move(piece));
        }
    }

    void close() {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
    }

    bool closed() const {
        const std::scoped_lock lock(m_mutex);
        return m_closed;
    }

    bool empty() const {
        const std::scoped_lock lock(m_mutex);
        return m_pieces.empty();
    }

    /// Gives how many bytes it has moved.
    std::size_t read(std::span<char> into) {
        const std::scoped_lock lock(m_mutex);
        std::size_t count = 0;
        while (!m_pieces.empty() && count < into.size()) {
            const std::string& piece = *m_pieces.front().second;
            const std::size_t part = piece.copy(&into[count], into.size() - count, m_sent);
            count += part;
            if (m_sent += part; m_sent == piece.size()) {
                m_pieces.pop_front();
                m_sent = 0;
            }
        }
        return count;
    }

private:
    mutable std::mutex m_mutex;
    std::deque<std::pair<Time, SharedBytes>> m_pieces;
    std::size_t m_sent = 0; ///< Of the first.
    bool m_closed = false;
};

} // namespace mazerace::server::web
