#include "server/host/DataStore.hpp"

#include "common/io/process/System.hpp"
#include "server/storage/DiskReserve.hpp"
#include "server/storage/UnsavedResults.hpp"

#include <fmt/core.h>

namespace mazerace::server {

DataStore::DataStore(storage::Database database, std::uintmax_t replaySpaceBytes, std::optional<DataFolderLock> claim)
    : m_claim(std::move(claim)),
      m_database(std::move(database)),
      m_replaySpaceBytes(replaySpaceBytes),
      m_uploadedBytes(replaySpaceBytes) {
    storage::keepReserve(m_database->folder());
    for (const std::filesystem::path& file : storage::listUnsaved(m_database->folder())) {
        const auto takeMatches = [&](std::vector<storage::EndedMatch> matches) {
            m_setAside.push_back({file, std::move(matches)});
        };
        const auto takeNotes = [&](storage::UnsavedNotes notes) {
            m_earlierNotes.append(std::move(notes));
            m_noteFiles.push_back(file);
        };
        const Result<> read = file.extension() == storage::notesSuffix ? storage::readUnsavedNotes(file).map(takeNotes)
                                                                       : storage::readUnsaved(file).map(takeMatches);
        if (!read) {
            m_log.push_back(LogLine::error("results_unreadable", read.error().message + "; it is left as it is"));
        }
    }
}

DailyAnswer DataStore::lookUp(const DailyQuestion& question, int leaders) const {
    DailyAnswer answer{{question.date}};
    const auto bests = m_database->records().dailyBests(question.date, leaders, question.identity);
    for (const storage::DailyBest& best : bests.value_or(std::vector<storage::DailyBest>{})) {
        answer.times.rows.push_back(best.row);
        const auto content =
            best.row.you ? m_database->replays().read(best.replayName).value_or(std::nullopt) : std::nullopt;
        if (!content) {
            continue;
        }
        Result<replay::GhostRace> race =
            replay::Replay::read(asBytes(*content)).and_then([&](const replay::Replay& replay) {
                return replay::ghostRaceOf(replay, best.seat);
            });
        if (race && !race->ghosts.empty()) {
            answer.ghost = std::move(race->ghosts.front());
        }
    }
    return answer;
}

Result<> DataStore::record(const ReplayChunk& chunk) {
    if (chunk.orphaned) {
        store().close(chunk.match);
        return {};
    }
    if (!chunk.entries.empty()) {
        return store().append(chunk.match, chunk.mode, chunk.entries);
    }
    return store().giveUp(chunk.match) ? failure("the disk cannot keep up") : Result<>{};
}

Result<std::vector<storage::SavedMatch>> DataStore::save(std::span<storage::EndedMatch> matches) {
    closeReplays(matches);
    auto saved = repair().and_then([&] { return storeSetAside(); }).and_then([&] { return store(matches); });
    for (std::size_t index = 0; saved && index < saved->size(); ++index) {
        announce(saved->at(index).id);
    }
    if (store().overflows()) {
        store().makeRoom(preciousReplays());
    }
    // Not after every match, since it goes through them all.
    if (saved && m_shared && m_replaySpaceBytes > 0 && m_uploadedBytes >= m_replaySpaceBytes / 100) {
        makeSharedRoom();
    }
    return saved;
}

Result<> DataStore::keep(const storage::UnsavedNotes& unsaved) {
    std::vector<std::int64_t> ended;
    const auto writeAll = [&](storage::Database& database) {
        Result<> kept = database.moderation().add(unsaved.notes, io::unixTime());
        for (const auto& entry : unsaved.cups) {
            kept = kept.and_then([&] { return database.cups().save(entry.second); }).map([&](std::int64_t id) {
                if (entry.second.stage == community::CupStage::Ended) {
                    ended.push_back(id);
                }
            });
        }
        return kept;
    };
    return repair().and_then([&] { return m_database.write(writeAll); }).map([&] {
        removeNoteFiles();
        for (const std::int64_t id : ended) {
            if (m_observers.cup) {
                m_observers.cup(*m_database, id);
            }
        }
    });
}

Result<> DataStore::keepCopy(const storage::EndedMatch& match) {
    return storage::setAsideUnsaved(m_database->folder(), std::span(&match, 1))
        .map([&](const std::filesystem::path& file) { m_copies[match.token] = file; });
}

Result<> DataStore::setAside(std::span<storage::EndedMatch> matches) {
    if (matches.empty()) {
        return {};
    }
    closeReplays(matches);
    Result<std::filesystem::path> file = storage::setAsideUnsaved(m_database->folder(), matches);
    while (!file && giveUpReplays(file.error(), {})) {
        file = storage::setAsideUnsaved(m_database->folder(), matches);
    }
    return file.map([&](const std::filesystem::path& path) {
        for (const auto& [token, copy] : std::exchange(m_copies, {})) {
            std::error_code ignored;
            std::filesystem::remove(copy, ignored);
        }
        m_setAside.push_back({path, {matches.begin(), matches.end()}});
        m_log.push_back(LogLine::warning(
            "results_set_aside",
            fmt::format("results set aside in {}, which the next start will store: {}", path.string(), matches.size()),
            {{"count", std::ssize(matches)}}));
    });
}

Result<> DataStore::setAside(const storage::UnsavedNotes& unsaved) {
    return storage::setAsideUnsaved(m_database->folder(), unsaved).map([&](const std::filesystem::path& file) {
        removeNoteFiles();
        m_noteFiles.push_back(file);
    });
}

void DataStore::removeNoteFiles() {
    for (const std::filesystem::path& file : std::exchange(m_noteFiles, {})) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    }
}

int DataStore::setAsideCount() const {
    std::size_t count = 0;
    for (const SetAside& each : m_setAside) {
        count += each.matches.size();
    }
    return static_cast<int>(count);
}

void DataStore::hurry() {
    constexpr Duration networkTime = 2500ms; // A stop has 5 s in all.
    std::atomic<Time>& giveUpAt = m_database->connection().giveUpAt;
    giveUpAt = std::min(giveUpAt.load(), io::now() + networkTime);
}

Result<> DataStore::repair() {
    return (m_claim ? m_claim->renew() : Result<>{})
        .and_then([&] { return m_database.repair(); })
        .map([&](const std::optional<std::string>& done) {
            if (done) {
                m_log.push_back(LogLine::warning("storage_repaired", *done));
                storage::keepReserve(m_database->folder());
            }
        });
}

Result<> DataStore::tend() {
    const auto reach = [&] { return m_shared ? m_database->bans().revision().map([](auto) {}) : Result<>{}; };
    Result<> tended = repair().and_then(reach).and_then([&] { return storeSetAside(); });
    const std::string cause = tended ? "" : tended.error().message;
    // Without its path, which may be that of a new temporary file each time.
    const std::string kind = cause.substr(std::min(cause.rfind(": "), cause.size()));
    if (std::exchange(m_lastFailure, tended ? "" : "failed" + kind) != m_lastFailure && !tended) {
        m_log.push_back(LogLine::error("storage_failed", cause));
    }
    return tended;
}

storage::ReplayStore& DataStore::store() {
    return m_store ? *m_store : m_store.emplace(m_database->folder(), m_replaySpaceBytes);
}

std::set<std::string> DataStore::preciousReplays() const {
    return m_database->records().preciousReplays(io::unixTime()).value_or(std::set<std::string>{});
}

void DataStore::closeReplays(std::span<storage::EndedMatch> matches) {
    for (storage::EndedMatch& match : matches) {
        match.report.replayName += store().close(match.report.match); // Which adds nothing on a second try.
    }
}

Result<> DataStore::storeSetAside() {
    for (; !m_setAside.empty(); m_setAside.pop_front()) {
        const auto& [file, matches] = m_setAside.front();
        const auto stored = store(matches);
        if (!stored) {
            return failure(fmt::format("the results in {} wait: {}", file.string(), stored.error().message));
        }
        std::error_code ignored; // If the file stays, their tokens keep them from being stored again.
        std::filesystem::remove(file, ignored);
        m_log.push_back(LogLine::info("results_stored",
                                      fmt::format("results stored from {}: {}", file.string(), matches.size()),
                                      {{"count", std::ssize(matches)}}));
        for (const storage::SavedMatch& match : *stored) {
            if (m_storedFromFiles.insert(match.id).second) {
                announce(match.id);
            }
        }
    }
    return {};
}

void DataStore::announce(storage::StoredId match) const {
    if (m_observers.match) {
        m_observers.match(*m_database, match);
    }
}

Result<std::vector<storage::SavedMatch>> DataStore::store(std::span<const storage::EndedMatch> matches) {
    const auto saveAll = [&](storage::Database& database) { return database.results().saveAll(matches); };
    if (m_shared) {
        return storeShared(matches);
    }
    auto saved = m_database.write(saveAll);
    while (!saved && giveUpReplays(saved.error(), matches)) {
        saved = m_database.write(saveAll);
    }
    if (saved) {
        storage::keepReserve(m_database->folder());
    }
    return saved;
}

/// One at a time, since the other servers wait for each transaction. Those that an earlier try stored are passed over.
Result<std::vector<storage::SavedMatch>> DataStore::storeShared(std::span<const storage::EndedMatch> matches) {
    std::vector<storage::SavedMatch> all;
    for (const storage::EndedMatch& match : matches) {
        const auto saved =
            uploadReplay(match.report.replayName).and_then([&] { return m_database->results().saveAll({&match, 1}); });
        if (!saved) {
            return saved;
        }
        all.push_back(saved->front());
        if (const auto copy = m_copies.extract(match.token)) {
            std::error_code ignored;
            std::filesystem::remove(copy.mapped(), ignored);
        }
    }
    return all;
}

/// Before its match, so that whoever hears of that finds the replay. A file that cannot be read holds up no result.
Result<> DataStore::uploadReplay(const std::string& name) {
    storage::ReplayFiles files(m_database->folder());
    const std::optional<std::string> content = files.read(name).value_or(std::nullopt);
    if (!content) {
        return {};
    }
    return m_database->replays().write(name, asBytes(*content)).map([&] {
        m_uploadedBytes += content->size();
        static_cast<void>(files.remove(name)); // One that stays is removed in its turn.
    });
}

void DataStore::makeSharedRoom() {
    m_uploadedBytes = 0;
    storage::ReplayTable table(m_database->connection());
    if (const Result<> made = table.makeRoom(m_replaySpaceBytes, io::unixTime()); !made) {
        m_log.push_back(LogLine::warning("replays_not_removed", "old replays stay for now: " + made.error().message));
    }
}

/// True if it made room, so that another try may work.
bool DataStore::giveUpReplays(const Error& error, std::span<const storage::EndedMatch> spared) {
    if (!storage::isDiskFull(error)) {
        return false;
    }
    std::set<std::string> sparedNames;
    for (const storage::EndedMatch& match : spared) {
        sparedNames.insert(match.report.replayName);
    }
    const int count = store().giveUpOldest(storage::mebibyte / 4, preciousReplays(), sparedNames);
    if (count > 0) {
        m_log.push_back(LogLine::warning(
            "replays_removed", fmt::format("the disk is full; old replays removed: {}", count), {{"count", count}}));
    }
    return count > 0;
}

} // namespace mazerace::server
