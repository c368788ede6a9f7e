// Makes slow answers on a thread of its own, one at a time, and keeps those that were asked for last. It rests for as
// long as it has worked, so it never takes more than half of a core from the ticks.
#pragma once

#include "server/ops/web/Router.hpp"

#include <condition_variable>
#include <list>
#include <thread>

namespace mazerace::server::web {

class AnswerCache {
public:
    static constexpr std::size_t maxOrders = 32;
    static constexpr std::size_t maxOrderedBytes = 32 * 1024 * 1024; ///< That they hold on to. One more may pass it.
    static constexpr std::size_t maxKeptAnswers = 256;
    static constexpr std::size_t maxKeptBytes = 16 * 1024 * 1024;

    AnswerCache();

    /// Empty unless it has been made, and is still kept.
    std::optional<HttpResponse> collect(const std::string& key);

    /// Whether it is waiting, being made, or kept.
    bool knows(const std::string& key) const;

    /// Whether too many are waiting for another to be ordered.
    bool isFull() const;
    void order(const std::string& key, std::function<HttpResponse()> make, std::size_t heldBytes = 0);

private:
    struct Order {
        std::string key;
        std::function<HttpResponse()> make;
        std::size_t heldBytes = 0;
    };

    struct Kept {
        std::string key;
        HttpResponse answer;
    };

    void work(const std::stop_token& stop);
    void keep(Kept kept);

    mutable std::mutex m_mutex;
    std::condition_variable_any m_ordered;
    std::deque<Order> m_orders; ///< The first is being made.
    std::list<Kept> m_kept;     ///< The last to be asked for comes first.
    std::jthread m_thread;
};

} // namespace mazerace::server::web
