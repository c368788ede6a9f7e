#include "server/host/Archivist.hpp"

#include "common/io/System.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

constexpr int leadersShown = 10;

/// When a full server stops, every room's match ends at once, and the disk has little time.
constexpr std::size_t mostInOneTransaction = 256;

} // namespace

Archivist::Archivist(std::optional<storage::Database> database, std::uintmax_t replaySpaceBytes)
    : m_database(std::move(database)), m_thread([this, replaySpaceBytes] {
          if (m_database) {
              m_shelf.emplace(m_database->folder(), replaySpaceBytes);
          }
          work();
      }) {}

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
        m_apologisedFor.erase(m_unsaved.front().report.match);
        m_unsaved.pop_front();
        --m_health.unsavedMatches;
    }
}

void Archivist::accept(ReplayChunk chunk) {
    if (!m_database) {
        return;
    }
    if (m_chunkBytes + chunk.entries.size() > maxChunkBytes) {
        chunk.entries = Bytes();
    }
    m_chunkBytes += chunk.entries.size();
    m_chunks.push_back(std::move(chunk));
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
    const std::int64_t failures = m_failedSaves;
    m_retryAt = {};
    m_changed.notify_all();
    return m_changed.wait_for(lock, patience, [&] { return m_health.unsavedMatches == 0 || m_failedSaves > failures; });
}

StorageHealth Archivist::health() const {
    const std::scoped_lock lock(m_mutex);
    return m_health;
}

void Archivist::work() {
    std::unique_lock lock(m_mutex);
    while (!m_closing) {
        if (!m_chunks.empty()) {
            recordOldest(lock); // First, so that a match that is saved has all of its replay.
        } else if (!m_unsaved.empty() && io::now() >= m_retryAt) {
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

void Archivist::recordOldest(std::unique_lock<std::mutex>& lock) {
    const ReplayChunk chunk = std::move(m_chunks.front());
    m_chunks.pop_front();
    m_chunkBytes -= chunk.entries.size();
    lock.unlock();
    Result<> written;
    if (chunk.orphaned) {
        m_shelf->close(chunk.match);
    } else if (!chunk.entries.empty()) {
        written = m_shelf->append(chunk.match, chunk.mode, chunk.entries);
    } else if (m_shelf->giveUp(chunk.match)) {
        written = failure("the disk cannot keep up");
    }
    lock.lock();

    if (!written) {
        ++m_health.errors;
        m_replies.log.push_back({LogLine::Level::Error, fmt::format("the replay of match {} ends here: {}", chunk.match,
                                                                    written.error().message)});
    }
}

void Archivist::saveOldest(std::unique_lock<std::mutex>& lock) {
    const auto end = m_unsaved.begin() + static_cast<std::ptrdiff_t>(std::min(m_unsaved.size(), mostInOneTransaction));
    std::vector<storage::EndedMatch> batch(std::make_move_iterator(m_unsaved.begin()), std::make_move_iterator(end));
    m_unsaved.erase(m_unsaved.begin(), end);
    lock.unlock();
    for (storage::EndedMatch& match : batch) {
        match.report.replayName += m_shelf->close(match.report.match); // Which adds nothing on a second try.
    }
    const auto saved = m_database->saveAll(batch);
    if (m_shelf->overflows()) {
        m_shelf->makeRoom(m_database->preciousReplays().value_or(std::set<std::string>{}));
    }
    lock.lock();

    if (!saved) {
        // Ratings depend on the order, so none overtakes these.
        m_unsaved.insert(m_unsaved.begin(), std::make_move_iterator(batch.begin()),
                         std::make_move_iterator(batch.end()));
        noteFailure(saved.error());
        return;
    }
    if (std::exchange(m_health.failing, false)) {
        m_replies.log.push_back({LogLine::Level::Info, "results can be saved again"});
    }
    for (auto match = batch.begin(); const auto& [id, receipts] : *saved) {
        const protocol::MatchId number = match++->report.match;
        --m_health.unsavedMatches;
        ++m_health.matchesSaved;
        m_apologisedFor.erase(number);
        m_replies.log.push_back({LogLine::Level::Info, fmt::format("match {} saved with id {}", number, id)});
        m_replies.receipts.insert(m_replies.receipts.end(), receipts.begin(), receipts.end());
    }
}

void Archivist::noteFailure(const Error& error) {
    ++m_health.errors;
    ++m_failedSaves;
    m_health.failing = true;
    m_retryAt = io::now() + retryTime;
    for (const storage::EndedMatch& unsaved : m_unsaved) {
        if (const protocol::MatchId match = unsaved.report.match; m_apologisedFor.insert(match).second) {
            m_replies.log.push_back(
                {LogLine::Level::Error,
                 fmt::format("match {} is not saved yet, and will be tried again: {}", match, error.message)});
            apologiseFor(unsaved.report);
        }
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
