#include "server/host/Archivist.hpp"

#include "common/io/System.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

constexpr int leadersShown = 10;

} // namespace

Archivist::Archivist(std::optional<storage::Database> database)
    : m_database(std::move(database)), m_thread([this] { work(); }) {}

Archivist::~Archivist() {
    flush(2s);
    const std::scoped_lock lock(m_mutex);
    m_closing = true;
    m_changed.notify_all();
}

std::vector<LogLine> Archivist::exchange(Server& server) {
    std::unique_lock lock(m_mutex);
    for (Errand& errand : server.takeErrands()) {
        std::visit([this](auto& kind) { accept(std::move(kind)); }, errand);
        m_changed.notify_all();
    }
    Replies replies = std::exchange(m_replies, {});
    lock.unlock();

    for (const auto& [identity, receipt] : replies.receipts) {
        server.deliver(identity, receipt);
    }
    for (const auto& [peer, notice] : replies.answers) {
        server.answer(peer, notice);
    }
    return std::move(replies.log);
}

void Archivist::accept(replay::MatchReport report) {
    if (!m_database) {
        apologiseFor(report);
        return;
    }
    m_unsaved.push_back({std::move(report), io::unixTime()});
    ++m_health.unsavedMatches;
    m_retryAt = {}; // Its racers are waiting to hear, one way or the other.
    if (m_unsaved.size() > maxUnsaved) {
        m_replies.log.push_back(
            {LogLine::Level::Error, fmt::format("gave up on saving match {}", m_unsaved.front().report.match)});
        m_unsaved.pop_front();
        --m_health.unsavedMatches;
    }
}

void Archivist::accept(RecordsQuestion question) {
    if (!m_database) {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"this game keeps no records"});
    } else if (m_questions.size() < maxQuestions) {
        m_questions.push_back(std::move(question));
    } else {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"the server is too busy to look up records"});
    }
}

bool Archivist::flush(Duration patience) {
    std::unique_lock lock(m_mutex);
    const std::int64_t errors = m_health.errors;
    m_retryAt = {};
    m_changed.notify_all();
    return m_changed.wait_for(lock, patience, [&] { return m_health.unsavedMatches == 0 || m_health.errors > errors; });
}

StorageHealth Archivist::health() const {
    const std::scoped_lock lock(m_mutex);
    return m_health;
}

void Archivist::work() {
    std::unique_lock lock(m_mutex);
    while (!m_closing) {
        if (!m_unsaved.empty() && io::now() >= m_retryAt) {
            saveOldest(lock);
            m_changed.notify_all();
        } else if (!m_questions.empty()) {
            answerOldest(lock);
        } else if (m_unsaved.empty()) {
            m_changed.wait(lock);
        } else {
            m_changed.wait_until(lock, m_retryAt);
        }
    }
}

void Archivist::saveOldest(std::unique_lock<std::mutex>& lock) {
    Unsaved oldest = std::move(m_unsaved.front());
    m_unsaved.pop_front();
    lock.unlock();
    const Result<storage::Database::Saved> saved = m_database->save(oldest.report, oldest.endedAt);
    lock.lock();

    if (!saved) {
        m_unsaved.push_front(std::move(oldest)); // Ratings depend on the order, so none overtakes it.
        noteFailure(saved.error());
        return;
    }
    if (std::exchange(m_health.failing, false)) {
        m_replies.log.push_back({LogLine::Level::Info, "results can be saved again"});
    }
    --m_health.unsavedMatches;
    ++m_health.matchesSaved;
    m_replies.log.push_back(
        {LogLine::Level::Info, fmt::format("match {} saved with id {}", oldest.report.match, saved->id)});
    m_replies.receipts.insert(m_replies.receipts.end(), saved->receipts.begin(), saved->receipts.end());
}

void Archivist::noteFailure(const Error& error) {
    ++m_health.errors;
    m_health.failing = true;
    m_retryAt = io::now() + retryTime;
    for (Unsaved& unsaved : m_unsaved) {
        if (std::exchange(unsaved.apologised, true)) {
            continue;
        }
        const protocol::MatchId match = unsaved.report.match;
        m_replies.log.push_back(
            {LogLine::Level::Error,
             fmt::format("match {} is not saved yet, and will be tried again: {}", match, error.message)});
        apologiseFor(unsaved.report);
    }
}

void Archivist::apologiseFor(const replay::MatchReport& report) {
    for (const replay::Entrant& entrant : report.entrants) {
        m_replies.receipts.emplace_back(entrant.identity, protocol::Receipt{.match = report.match});
    }
}

void Archivist::answerOldest(std::unique_lock<std::mutex>& lock) {
    const RecordsQuestion question = std::move(m_questions.front());
    m_questions.pop_front();
    lock.unlock();
    Result<protocol::Records> records = m_database->records(question.mode, leadersShown, question.identity);
    lock.lock();

    if (records) {
        m_replies.answers.emplace_back(question.peer, std::move(*records));
    } else {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"the server cannot read its records"});
    }
}

} // namespace mazerace::server
