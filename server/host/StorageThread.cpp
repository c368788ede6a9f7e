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

bool isAct(const storage::NumberedNote& numbered) {
    return std::holds_alternative<community::Act>(numbered.note);
}

bool hasCupOrAct(const storage::UnsavedNotes& unsaved) {
    return !unsaved.cups.empty() || std::ranges::any_of(unsaved.notes, isAct);
}

} // namespace

StorageThread::StorageThread(std::optional<storage::Database> database, std::uintmax_t replaySpaceBytes,
                             std::optional<DataFolderLock> claim) {
    if (database) {
        m_store.emplace(std::move(*database), replaySpaceBytes, std::move(claim));
        m_unkept = m_store->takeEarlierNotes();
        m_noteCount = m_unkept.notes.size();
        m_health.unsavedCupOrAct = hasCupOrAct(m_unkept);
        m_health.taken = m_store->setAsideCount() + std::ssize(m_unkept.notes) + std::ssize(m_unkept.cups);
    } else {
        m_outcome.emplace();
    }
}

StorageThread::~StorageThread() {
    close({}); // The thread is then joined, however long it takes.
}

void StorageThread::observe(SavedObservers observers) {
    if (m_store) {
        m_store->observe(std::move(observers));
    }
}

std::optional<community::Cup> StorageThread::newestCup(std::optional<community::Cup> stored) {
    if (m_unkept.cups.empty()) {
        return stored;
    }
    const community::Cup& waiting = m_unkept.cups.rbegin()->second;
    if (stored && std::pair(stored->id, stored->changedAt) > std::pair(waiting.id, waiting.changedAt)) {
        m_unkept.cups.clear(); // Their file has been stored before.
        return stored;
    }
    return waiting;
}

std::vector<LogLine> StorageThread::exchange(Server& server) {
    if (m_store && !m_thread.joinable()) {
        m_thread = std::jthread([this] { work(); });
    }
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
    const bool isVote = std::holds_alternative<community::Act>(note);
    if (m_store && !enqueue(m_series.next(std::move(note))) && isVote) {
        m_replies.log.push_back(LogLine::error("act_not_recorded", "vote is missing from the history: too many wait"));
    }
}

void StorageThread::accept(community::Cup cup) {
    const std::int64_t id = cup.id;
    m_unkept.cups[id] = std::move(cup);
    m_notesUncopied = true;
    m_health.unsavedCupOrAct = m_store.has_value();
}

bool StorageThread::keep(storage::NumberedNote note) {
    const std::scoped_lock lock(m_mutex);
    if (!m_store || m_closing || !enqueue(std::move(note))) {
        return false;
    }
    ++m_health.taken;
    m_changed.notify_all();
    return true;
}

bool StorageThread::enqueue(storage::NumberedNote note) {
    if (m_noteCount >= (isAct(note) ? 2 * maxNotes : maxNotes)) {
        return false;
    }
    m_health.unsavedCupOrAct = m_health.unsavedCupOrAct || isAct(note);
    m_unkept.notes.push_back(std::move(note));
    ++m_noteCount;
    m_notesUncopied = true;
    return true;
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
    if (!m_outcome && (m_health.unsavedCupOrAct || m_noteCount > 0)) {
        return {.loss =
                    "the latest chat, moderation history or changes to a cup may be lost: the disk does not answer"};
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
        if (m_unsaved.empty() && m_unkept.empty() && m_store->setAsideCount() == 0) {
            m_health.settled = m_health.taken;
        }
        if (!m_chunks.empty()) {
            recordOldest(lock); // First, so that a match that is saved has all of its replay.
        } else if (!m_unsaved.empty() && io::now() >= m_retryAt) {
            saveOldest(lock);
        } else if (m_store->isShared() && m_health.failing && m_uncopied > 0) {
            copyNext(lock);
        } else if (io::now() >= m_watchAt) {
            tend(lock);
        } else if (!m_questions.empty()) {
            const auto question = std::move(m_questions.front());
            m_questions.pop_front();
            std::visit([&](const auto& kind) { answer(kind, lock); }, question);
        } else if (io::now() >= (m_unkept.empty() ? m_pruneAt : m_keepAt)) {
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
    while (!m_unsaved.empty() && saveOldest(lock)) {
    }
    if (!m_unkept.empty()) {
        keepNotesAndCups(lock);
    }
    std::vector<storage::EndedMatch> left(m_unsaved.begin(), m_unsaved.end());
    const storage::UnsavedNotes notesLeft = std::exchange(m_unkept, {});
    const bool uncopied = m_notesUncopied && !notesLeft.empty();
    lock.unlock();
    const Result<> kept = m_store->setAside(left); // First, since the disk may have room only for one.
    const Result<> notesKept = uncopied ? m_store->setAside(notesLeft) : Result<>{};
    const Result<> inPlace = m_store->repair();
    lock.lock();

    collectNews();
    StopOutcome outcome{.setAside = m_store->setAsideCount()};
    const auto lose = [&](const std::string& what) { outcome.loss += (outcome.loss.empty() ? "" : "; ") + what; };
    if (!kept) {
        lose(fmt::format("lost {}: {}", results(static_cast<int>(left.size())), kept.error().message));
    }
    if (!notesKept) {
        lose(fmt::format("lost the latest {}: {}",
                         notesLeft.cups.empty() ? "visits, chat or moderation history" : "changes to a cup",
                         notesKept.error().message));
    } else if (!notesLeft.empty()) {
        m_replies.log.push_back(LogLine::warning(
            "notes_set_aside", "visits, chat, moderation history and cups are set aside for the next start"));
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
    storage::UnsavedNotes batch = std::exchange(m_unkept, {});
    const bool uncopied = std::exchange(m_notesUncopied, false);
    const bool wantsCopy = uncopied && m_store->isShared() && !m_closing;
    lock.unlock();
    const Result<> kept = m_store->keep(batch);
    const bool copied = !kept && wantsCopy && m_store->setAside(batch);
    lock.lock();
    collectNews();
    m_pruneAt = io::now() + pruneTime;
    if (kept) {
        m_noteCount -= batch.notes.size();
    } else {
        batch.append(std::move(m_unkept));
        m_unkept = std::move(batch);
        m_notesUncopied = m_notesUncopied || (uncopied && !copied);
        m_keepAt = io::now() + retryTime;
    }
    m_health.unsavedCupOrAct = hasCupOrAct(m_unkept);
    if (!std::exchange(m_keepFailed, !kept) && !kept) {
        m_replies.log.push_back(LogLine::warning(
            "notes_not_saved", "visits, chat, moderation history and cups wait to be saved: " + kept.error().message));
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

/// Each has a file of its own, which can go as soon as it is stored.
void StorageThread::copyNext(std::unique_lock<std::mutex>& lock) {
    m_uncopied = std::min(m_uncopied, m_unsaved.size());
    if (m_uncopied == 0) {
        return;
    }
    storage::EndedMatch& waiting = m_unsaved[m_unsaved.size() - m_uncopied--];
    m_store->closeReplays({&waiting, 1});
    const storage::EndedMatch match = waiting;
    lock.unlock();
    const Result<> kept = m_store->keepCopy(match);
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
