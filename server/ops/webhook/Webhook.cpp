#include "server/ops/webhook/Webhook.hpp"

#include "common/io/process/System.hpp"
#include "server/ops/webhook/Backlog.hpp"
#include "server/ops/webhook/HttpClient.hpp"
#include "server/ops/webhook/Payload.hpp"

#include <atomic>
#include <condition_variable>
#include <thread>

namespace mazerace::server::webhook {
namespace {

constexpr Duration lookInterval = 50ms;

} // namespace

struct Webhook::Worker {
    void run() {
        HttpClient client;
        const auto outOfTime = [this] { return io::now() >= deadline.load(); };
        std::unique_lock lock(mutex);
        while (deadline.load() == Time::max() || !(backlog.empty() || outOfTime())) {
            if (const std::optional<Backlog::Attempt> attempt = backlog.next(io::now())) {
                lock.unlock();
                const Answer answer = client.post(attempt->url, payloadOf(attempt->post), outOfTime);
                lock.lock();
                backlog.settle(attempt->url, answer, io::now());
            } else {
                changed.wait_for(lock, lookInterval);
            }
            report(lock);
        }
        backlog.close();
        report(lock);
    }

    /// Unlocks meanwhile, so that the tick never waits for the log.
    void report(std::unique_lock<std::mutex>& lock) {
        const std::vector<LogLine> lines = backlog.takeLines(io::now());
        lock.unlock();
        std::ranges::for_each(lines, std::ref(log));
        lock.lock();
    }

    std::function<void(const LogLine&)> log;
    Duration shutdownPatience{};
    std::atomic<Time> deadline{Time::max()};
    std::condition_variable changed;
    std::mutex mutex; ///< For what follows.
    Backlog backlog;
    std::jthread thread;
};

Webhook::Webhook(std::function<void(const LogLine&)> log, Duration shutdownPatience)
    : m_worker(std::make_unique<Worker>()) {
    m_worker->log = std::move(log);
    m_worker->shutdownPatience = shutdownPatience;
}

Webhook::~Webhook() {
    m_worker->deadline = io::now() + m_worker->shutdownPatience - 2 * lookInterval;
    m_worker->changed.notify_one();
}

void Webhook::setUrl(std::string url) {
    const std::scoped_lock lock(m_worker->mutex);
    if (!url.empty() && !m_worker->thread.joinable()) {
        m_worker->thread = std::jthread([worker = m_worker.get()] { worker->run(); });
    }
    m_worker->backlog.setUrl(std::move(url));
}

void Webhook::post(Post post) {
    const std::scoped_lock lock(m_worker->mutex);
    m_worker->backlog.add(std::move(post));
    m_worker->changed.notify_one();
}

} // namespace mazerace::server::webhook
