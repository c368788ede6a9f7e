#include "server/ops/web/AnswerCache.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::server::web {

AnswerCache::AnswerCache() : m_thread([this](const std::stop_token& stop) { work(stop); }) {}

std::optional<HttpResponse> AnswerCache::collect(const std::string& key) {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_kept, key, &Kept::key);
    if (found == m_kept.end()) {
        return std::nullopt;
    }
    m_kept.splice(m_kept.begin(), m_kept, found);
    return found->answer;
}

bool AnswerCache::knows(const std::string& key) const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::count(m_orders, key, &Order::key) + std::ranges::count(m_kept, key, &Kept::key) > 0;
}

bool AnswerCache::isFull() const {
    const std::scoped_lock lock(m_mutex);
    std::size_t bytes = 0;
    for (const Order& order : m_orders) {
        bytes += order.heldBytes;
    }
    return m_orders.size() >= maxOrders || bytes >= maxOrderedBytes;
}

void AnswerCache::order(const std::string& key, std::function<HttpResponse()> make, std::size_t heldBytes) {
    const std::scoped_lock lock(m_mutex);
    m_orders.push_back({key, std::move(make), heldBytes});
    m_ordered.notify_one();
}

void AnswerCache::work(const std::stop_token& stop) {
    io::lowerThreadPriority();
    std::unique_lock lock(m_mutex);
    while (m_ordered.wait(lock, stop, [this] { return !m_orders.empty(); }) && !stop.stop_requested()) {
        const Order& order = m_orders.front(); // A deque that grows moves nothing.
        const Time began = io::now();
        lock.unlock();
        HttpResponse answer = answerOrFault(order.make);
        answer.shared = std::make_shared<const std::string>(std::exchange(answer.body, {}));
        lock.lock();
        keep({order.key, std::move(answer)});
        m_orders.pop_front();
        m_ordered.wait_for(lock, stop, io::now() - began, [] { return false; });
    }
}

void AnswerCache::keep(Kept kept) {
    m_kept.push_front(std::move(kept));
    std::size_t count = 0;
    std::size_t bytes = 0;
    std::erase_if(m_kept, [&](const Kept& each) {
        bytes += each.answer.shared->size();
        ++count;
        return count > 1 && (count > maxKeptAnswers || bytes > maxKeptBytes);
    });
}

} // namespace mazerace::server::web
