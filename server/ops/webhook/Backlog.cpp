#include "server/ops/webhook/Backlog.hpp"

#include <fmt/core.h>

#include <array>

namespace mazerace::server::webhook {
namespace {

constexpr std::array<Duration, 4> backOff{1s, 4s, 16s, 64s};

bool isPassing(int status) {
    return status == 0 || status == 408 || status == 429 || status >= 500;
}

/// Discord restricts an address that keeps posting to such a webhook. Slack gives 410 for an archived channel.
bool isGone(int status) {
    return status == 401 || status == 404 || status == 410;
}

} // namespace

void Backlog::setUrl(std::string url) {
    m_gone = false;
    if (url != m_url) {
        m_url = std::move(url);
        m_failures = 0;
        m_heldUntil = Time::min();
    }
    if (m_url.empty()) {
        dropAll();
    }
}

void Backlog::add(Post post) {
    if (m_url.empty()) {
        return;
    }
    m_queue.push_back(std::move(post));
    if (m_gone) {
        dropAll();
    } else if (m_queue.size() > capacity) {
        // Fresh news is worth more than old, and a cup more than a match.
        const auto oldestMatch = std::ranges::find(m_queue, "match", &Post::key);
        m_queue.erase(oldestMatch != m_queue.end() ? oldestMatch : m_queue.begin());
        ++m_dropped;
    }
}

std::optional<Backlog::Attempt> Backlog::next(Time now) {
    if (empty() || now < m_heldUntil || !m_pace.take(now)) {
        return std::nullopt;
    }
    if (!m_current) {
        m_current = std::move(m_queue.front());
        m_queue.pop_front();
        m_failures = 0;
    }
    return Attempt{m_url, *m_current};
}

void Backlog::settle(const std::string& url, const Answer& answer, Time now) {
    if (answer.status / 100 == 2) {
        m_current.reset();
        if (std::exchange(m_failureLogged, false)) {
            m_lines.push_back(LogLine::info("webhook_recovered", "Webhook: posting works again"));
        }
    } else if (url == m_url && m_current) {
        fail(answer, now);
    }
}

void Backlog::fail(const Answer& answer, Time now) {
    const LogLine::Fields fields = answer.status != 0 ? LogLine::Fields{{"status", answer.status}} : LogLine::Fields{};
    const std::string cause = answer.status != 0 ? fmt::format("the answer was HTTP {}", answer.status) : answer.error;
    if (isGone(answer.status)) {
        m_lines.push_back(LogLine::error(
            "webhook_gone", fmt::format("Webhook: {}, so nothing more is posted. Check the URL.", cause), fields));
        m_gone = m_failureLogged = true;
        dropAll();
        return;
    }
    if (m_failureLines.take(now)) {
        m_lines.push_back(LogLine::warning("webhook_failed", "Webhook: cannot post: " + cause, fields));
        m_failureLogged = true;
    }
    m_heldUntil = now + answer.retryAfter; // The next post waits too, if this one is given up.
    if (isPassing(answer.status) && m_failures < backOff.size()) {
        m_heldUntil = std::max(m_heldUntil, now + backOff[m_failures++]);
    } else {
        m_current.reset();
        ++m_dropped;
    }
}

void Backlog::close() {
    dropAll();
    m_closed = true;
}

std::vector<LogLine> Backlog::takeLines(Time now) {
    if (m_dropped > 0 && (m_closed || m_dropLines.take(now))) {
        m_lines.push_back(LogLine::warning(
            "webhook_dropped", fmt::format("Webhook: dropped {} post{}", m_dropped, m_dropped == 1 ? "" : "s"),
            {{"count", m_dropped}}));
        m_dropped = 0;
    }
    return std::exchange(m_lines, {});
}

void Backlog::dropAll() {
    m_dropped += std::ssize(m_queue) + (m_current ? 1 : 0);
    m_queue.clear();
    m_current.reset();
}

} // namespace mazerace::server::webhook
