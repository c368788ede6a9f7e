// Decides which post is sent when, which is dropped, and what is logged. It touches no socket, clock or thread.
#pragma once

#include "common/base/RateLimit.hpp"
#include "server/ops/webhook/HttpClient.hpp"
#include "server/ops/webhook/Webhook.hpp"

#include <deque>
#include <optional>

namespace mazerace::server::webhook {

class Backlog {
public:
    /// Not counting the post that is being tried.
    static constexpr std::size_t capacity = 64;

    struct Attempt {
        std::string url;
        Post post;
    };

    /// What is waiting goes to the new URL, or is dropped if that is empty.
    void setUrl(std::string url);
    void add(Post post);
    bool empty() const { return !m_current && m_queue.empty(); }

    /// What to send now. Settle it before asking again.
    std::optional<Attempt> next(Time now);
    void settle(const std::string& url, const Answer& answer, Time now);

    /// Drops what is left, and has the next takeLines() count it.
    void close();
    std::vector<LogLine> takeLines(Time now);

private:
    void dropAll();
    void fail(const Answer& answer, Time now);

    std::string m_url;
    bool m_gone = false;
    std::deque<Post> m_queue;
    std::optional<Post> m_current;
    std::size_t m_failures = 0; ///< Of m_current.
    Time m_heldUntil = Time::min();
    RateLimit m_pace{3, 1s}; ///< Slack allows one message a second, and short bursts.

    std::vector<LogLine> m_lines;
    std::int64_t m_dropped = 0; ///< Not yet logged.
    bool m_closed = false;
    bool m_failureLogged = false;
    RateLimit m_failureLines{1, 1min};
    RateLimit m_dropLines{1, 1min};
};

} // namespace mazerace::server::webhook
