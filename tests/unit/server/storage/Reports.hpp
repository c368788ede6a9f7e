#pragma once

#include "common/io/files/Files.hpp"
#include "common/replay/MatchReport.hpp"
#include "tests/unit/server/storage/ScratchDatabase.hpp"

namespace mazerace::test {

inline std::string identityOf(const std::string& name) {
    const Digest digest = Hasher("test identity").add(name).digest();
    return toHex(ByteView(digest).first(16));
}

/// A finished and rated race of people, best first.
inline replay::MatchReport reportOf(const std::vector<std::string>& names) {
    replay::MatchReport report{.match = 7,
                               .room = "friday",
                               .options = {.seed = "a seed"},
                               .rulesVersion = findMode("race")->traits().rulesVersion,
                               .floorsPlayed = 5,
                               .ticks = 20'000};
    for (int seat = 0; const std::string& name : names) {
        report.entrants.push_back(
            {.who = {name, seat}, .standing = {seat, seat + 1, 40 - seat, 5}, .identity = identityOf(name)});
        ++seat;
    }
    return report;
}

/// A solo game of a mode that keeps high scores.
inline replay::MatchReport flightOf(const std::string& name, int score) {
    replay::MatchReport report = reportOf({name});
    report.options.mode = "spelunk";
    report.rulesVersion = findMode("spelunk")->traits().rulesVersion;
    report.entrants[0].feats = {{"high score", Feat::Unit::Points, score}};
    return report;
}

inline Result<storage::SavedMatch> save(storage::Database& database, const replay::MatchReport& report,
                                        std::int64_t endedAt) {
    return database.results().saveAll(std::array{storage::EndedMatch{report, endedAt}}).map([](const auto& saved) {
        return saved.front();
    });
}

/// Whether the text is anywhere in the bytes of a folder's database or of its log.
inline bool isOnDisk(const std::filesystem::path& folder, const std::string& text) {
    return std::ranges::any_of(std::array{"mazerace.db", "mazerace.db-wal"}, [&](const char* name) {
        return io::readFileIfPresent(folder / name, 1 << 26).value().value_or("").find(text) != std::string::npos;
    });
}

inline std::vector<storage::NumberedNote> numbered(const std::vector<community::Note>& notes) {
    storage::NoteSeries series;
    std::vector<storage::NumberedNote> all;
    std::ranges::transform(notes, std::back_inserter(all), [&](const auto& note) { return series.next(note); });
    return all;
}

} // namespace mazerace::test
