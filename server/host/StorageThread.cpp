#include "server/host/StorageThread.hpp"

#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

constexpr int leadersShown = 10;

/// When a full server stops, every room's match ends at once, and the disk has little time.
constexpr std::size_t mostInOneTransaction = 256;

std::string results(int count) {
    return fmt::format("{} result{}", count, count == 1 ? "" : "s");
}

} // namespace

StorageThread::StorageThread(std::optional<storage::Database> database, std::uintmax_t replaySpaceBytes,
                             std::optional<DataFolderLock> claim) {
    if (database) {
        m_store.emplace(std::move(*database), replaySpaceBytes, std::move(claim));
        m_thread = std::jthread([this] { work(); });
    } else {
        m_outcome.emplace();
    }
}

StorageThread::~StorageThread() {
    close({}); // The thread is then joined, however long it takes.
}

std::vector<LogLine> StorageThread::exchange(Server& server) {
    std::unique_lock lock(m_mutex);
    for (StorageTask& task : server.takeStorageTasks()) {
        std::visit([this](auto& kind) { accept(std::move(kind)); }, task);
        ++m_health.taken;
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
    for (auto& [peer, answer] : replies.dailyAnswers) {
        server.answerDaily(peer, std::move(answer));
    }
    if (replies.ratings) {
        server.answerRatings(*replies.ratings);
    }
    return std::move(replies.log);
}

void StorageThread::accept(replay::MatchReport report) {
    if (!m_store) {
        apologiseFor(report);
        return;
    }
    const Digest token = io::entropy();
    m_unsaved.push_back({std::move(report), io::unixTime(), toHex(ByteView(token).first(16))});
    ++m_health.unsavedMatches;
    ++m_uncopied;
    m_retryAt = {}; // Its racers are waiting to hear, one way or the other.
    if (m_unsaved.size() > maxUnsaved) {
        const protocol::MatchId oldest = m_unsaved.front().report.match;
        m_replies.log.push_back(
            LogLine::error("match_lost", fmt::format("gave up on saving match {}", oldest), {{"match", oldest}}));
        m_apologisedFor.erase(oldest);
        m_unsaved.pop_front();
        ++m_givenUp;
        --m_health.unsavedMatches;
    }
}

void StorageThread::accept(ReplayChunk chunk) {
    if (!m_store) {
        return;
    }
    if (m_chunkBytes + chunk.entries.size() > maxChunkBytes) {
        chunk.entries = Bytes();
    }
    m_chunkBytes += chunk.entries.size();
    m_chunks.push_back(std::move(chunk));
}

void StorageThread::accept(RecordsQuestion question) {
    if (!m_store) {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"this game keeps no records"});
    } else if (m_questions.size() < maxQuestions) {
        m_questions.emplace_back(std::move(question));
    } else {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"the server is too busy to look up records"});
    }
}

void StorageThread::accept(DailyQuestion question) {
    if (m_store && m_questions.size() < maxQuestions) {
        m_questions.emplace_back(std::move(question));
    } else {
        m_replies.dailyAnswers.emplace_back(question.peer, DailyAnswer{{question.date}});
    }
}

void StorageThread::accept(RatingsQuestion question) {
    m_questions.emplace_front(std::move(question)); // The draw waits only a moment for it.
}

void StorageThread::accept(community::Note note) {
    if (m_store && m_notes.size() < maxNotes) {
        m_notes.push_back(std::move(note));
    }
}

void StorageThread::accept(community::Cup cup) {
    const std::int64_t id = cup.id;
    m_cups[id] = std::move(cup);
    m_health.unsavedCup = m_store.has_value();
}

StopOutcome StorageThread::close(Duration patience) {
    std::unique_lock lock(m_mutex);
    m_closing = true;
    if (m_store && m_store->isShared()) {
        m_store->hurry(); // The thread may be waiting for the network.
    }
    m_changed.notify_all();
    m_changed.wait_for(lock, patience, [&] { return m_outcome.has_value(); });
    if (!m_outcome && m_health.unsavedMatches > 0) {
        return {.loss = fmt::format("{} may be lost: the disk does not answer", results(m_health.unsavedMatches))};
    }
    return m_outcome.value_or(StopOutcome{});
}

StorageHealth StorageThread::health() const {
    const std::scoped_lock lock(m_mutex);
    return m_health;
}

void StorageThread::work() {
    std::unique_lock lock(m_mutex);
    while (!m_closing) {
        if (m_unsaved.empty() && m_notes.empty() && m_cups.empty() && m_store->setAsideCount() == 0) {
            m_health.settled = m_health.taken;
        }
        if (!m_chunks.empty()) {
            recordOldest(lock); // First, so that a match that is saved has all of its replay.
        } else if (!m_unsaved.empty() && io::now() >= m_retryAt) {
            saveOldest(lock);
        } else if (m_store->isShared() && m_health.failing && m_uncopied > 0) {
            copyNewest(lock);
        } else if (io::now() >= m_watchAt) {
            tend(lock);
        } else if (!m_questions.empty()) {
            const auto question = std::move(m_questions.front());
            m_questions.pop_front();
            std::visit([&](const auto& kind) { answer(kind, lock); }, question);
        } else if (io::now() >= (m_notes.empty() && m_cups.empty() ? m_pruneAt : m_keepAt)) {
            keepNotesAndCups(lock);
        } else {
            m_changed.wait_until(lock, m_unsaved.empty() ? m_watchAt : std::min(m_watchAt, m_retryAt));
        }
    }
    finish(lock);
    m_changed.notify_all();
}

void StorageThread::tend(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    const bool sound = m_store->tend().has_value();
    lock.lock();
    collectNews();
    if (!sound) {
        m_health.failing = true;
    } else if (m_unsaved.empty()) {
        noteRecovery();
    }
    m_watchAt = io::now() + (sound ? watchTime : retryTime);
}

void StorageThread::finish(std::unique_lock<std::mutex>& lock) {
    m_store->hurry();
    while (!m_chunks.empty()) {
        recordOldest(lock);
    }
    if (m_store->isShared() && !m_cups.empty()) {
        keepNotesAndCups(lock); // Before the results use up the time, since only they can be set aside.
    }
    while (!m_unsaved.empty() && saveOldest(lock)) {
    }
    if (!m_notes.empty() || !m_cups.empty()) {
        keepNotesAndCups(lock);
    }
    std::vector<storage::EndedMatch> left(m_unsaved.begin(), m_unsaved.end());
    lock.unlock();
    const Result<> kept = m_store->setAside(left);
    const Result<> inPlace = m_store->repair();
    lock.lock();

    collectNews();
    StopOutcome outcome{.setAside = m_store->setAsideCount()};
    const auto lose = [&](const std::string& what) { outcome.loss += (outcome.loss.empty() ? "" : "; ") + what; };
    if (!kept) {
        lose(fmt::format("lost {}: {}", results(static_cast<int>(left.size())), kept.error().message));
    }
    if (m_health.unsavedCup) {
        lose("lost the latest changes to a cup, which the database did not take");
    }
    if (m_givenUp > 0) {
        lose(fmt::format("lost {}, because more than {} were waiting", results(m_givenUp), maxUnsaved));
    }
    if (!inPlace) {
        lose("saved work may be lost: " + inPlace.error().message);
    }
    m_outcome = std::move(outcome);
}

void StorageThread::keepNotesAndCups(std::unique_lock<std::mutex>& lock) {
    std::vector<community::Note> notes = std::exchange(m_notes, {});
    std::map<std::int64_t, community::Cup> cups = std::exchange(m_cups, {});
    lock.unlock();
    const Result<std::vector<std::int64_t>> kept = m_store->keep(notes, cups);
    for (const std::int64_t id : kept.value_or(std::vector<std::int64_t>{})) {
        if (m_observers.cup) {
            m_observers.cup(*m_store->database(), id);
        }
    }
    lock.lock();
    collectNews();
    m_pruneAt = io::now() + pruneTime;
    if (!kept) {
        m_notes.insert(m_notes.begin(), notes.begin(), notes.end());
        m_notes.resize(std::min(m_notes.size(), maxNotes));
        m_cups.merge(cups); // Which keeps any that are newer.
        m_keepAt = io::now() + retryTime;
    }
    m_health.unsavedCup = !m_cups.empty();
    if (!std::exchange(m_keepFailed, !kept) && !kept) {
        m_replies.log.push_back(
            LogLine::warning("notes_not_saved", "visits, chat and cups wait to be saved: " + kept.error().message));
    }
}

void StorageThread::collectNews() {
    for (LogLine& line : m_store->takeLog()) {
        m_health.errors += line.level == LogLine::Level::Error ? 1 : 0;
        m_replies.log.push_back(std::move(line));
    }
    m_health.unsavedMatches = static_cast<int>(m_unsaved.size()) + m_store->setAsideCount();
}

void StorageThread::recordOldest(std::unique_lock<std::mutex>& lock) {
    const ReplayChunk chunk = std::move(m_chunks.front());
    m_chunks.pop_front();
    m_chunkBytes -= chunk.entries.size();
    lock.unlock();
    const Result<> written = m_store->record(chunk);
    lock.lock();

    if (!written) {
        ++m_health.errors;
        m_replies.log.push_back(
            LogLine::error("replay_cut_short",
                           fmt::format("the replay of match {} ends here: {}", chunk.match, written.error().message),
                           {{"match", chunk.match}}));
    }
}

bool StorageThread::saveOldest(std::unique_lock<std::mutex>& lock) {
    const std::size_t count = std::min(m_unsaved.size(), m_store->isShared() ? 1 : mostInOneTransaction);
    const auto end = m_unsaved.begin() + static_cast<std::ptrdiff_t>(count);
    std::vector<storage::EndedMatch> batch(std::make_move_iterator(m_unsaved.begin()), std::make_move_iterator(end));
    m_unsaved.erase(m_unsaved.begin(), end);
    lock.unlock();
    const auto saved = m_store->save(batch);
    for (std::size_t index = 0; saved && m_observers.match && index < saved->size(); ++index) {
        m_observers.match(*m_store->database(), saved->at(index).id);
    }
    lock.lock();

    if (!saved) {
        // Ratings depend on the order, so none overtakes these.
        m_unsaved.insert(m_unsaved.begin(), std::make_move_iterator(batch.begin()),
                         std::make_move_iterator(batch.end()));
        collectNews();
        noteFailure(saved.error());
        return false;
    }
    collectNews();
    noteRecovery();
    for (auto match = batch.begin(); const auto& [id, receipts] : *saved) {
        const protocol::MatchId number = match++->report.match;
        ++m_health.matchesSaved;
        m_apologisedFor.erase(number);
        m_replies.log.push_back(LogLine::info("match_saved", fmt::format("match {} saved with id {}", number, id),
                                              {{"match", number}, {"match_id", id}}));
        m_replies.receipts.insert(m_replies.receipts.end(), receipts.begin(), receipts.end());
    }
    return true;
}

void StorageThread::copyNewest(std::unique_lock<std::mutex>& lock) {
    const auto count = static_cast<std::ptrdiff_t>(std::min(std::exchange(m_uncopied, 0), m_unsaved.size()));
    std::vector<storage::EndedMatch> newest;
    for (storage::EndedMatch& match : std::ranges::subrange(m_unsaved.end() - count, m_unsaved.end())) {
        m_store->closeReplays({&match, 1});
        newest.push_back(match);
    }
    lock.unlock();
    const Result<> kept = newest.empty() ? Result<>{} : m_store->keepCopy(newest);
    lock.lock();
    if (!kept) {
        m_replies.log.push_back(
            LogLine::error("storage_failed", "results wait only in memory: " + kept.error().message));
    }
}

void StorageThread::noteFailure(const Error& error) {
    ++m_health.errors;
    m_health.failing = true;
    m_retryAt = io::now() + retryTime;
    for (const storage::EndedMatch& unsaved : m_unsaved) {
        if (const protocol::MatchId match = unsaved.report.match; m_apologisedFor.insert(match).second) {
            m_replies.log.push_back(LogLine::error(
                "match_not_saved",
                fmt::format("match {} is not saved yet, and will be tried again: {}", match, error.message),
                {{"match", match}}));
            apologiseFor(unsaved.report);
        }
    }
}

void StorageThread::noteRecovery() {
    if (std::exchange(m_health.failing, false)) {
        m_replies.log.push_back(LogLine::info("storage_recovered", "results can be saved again"));
    }
}

void StorageThread::apologiseFor(const replay::MatchReport& report) {
    for (const replay::ReportedPlayer& entrant : report.entrants) {
        m_replies.receipts.emplace_back(entrant.identity, protocol::Receipt{.match = report.match});
    }
}

void StorageThread::answer(const DailyQuestion& question, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    DailyAnswer found = m_store->lookUp(question, leadersShown);
    lock.lock();
    m_replies.dailyAnswers.emplace_back(question.peer, std::move(found));
}

void StorageThread::answer(const RatingsQuestion& question, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    auto ratings = m_store->database()->cups().ratings(question.mode, question.identities);
    lock.lock();
    m_replies.ratings = std::move(ratings).value_or(std::map<std::string, int>{});
}

void StorageThread::answer(const RecordsQuestion& question, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    Result<protocol::Records> records =
        m_store->database()->records().ofMode(question.mode, leadersShown, question.identity);
    lock.lock();

    if (records) {
        m_replies.answers.emplace_back(question.peer, std::move(*records));
    } else {
        m_replies.answers.emplace_back(question.peer, protocol::Declined{"the server cannot read its records"});
    }
}

} // namespace mazerace::server
