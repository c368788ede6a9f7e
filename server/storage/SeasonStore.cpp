#include "server/storage/SeasonStore.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "server/storage/RecordStore.hpp"

#include <fmt/core.h>

namespace mazerace::storage {

Result<Season> SeasonStore::archive(const std::string& name, std::int64_t now) {
    if (name.empty() || name != cleanText(name, maxNameCharacters)) {
        return failure(fmt::format("a season's name has from 1 to {} characters", maxNameCharacters));
    }
    sql::Connection& database = *m_connection;
    return database.attempt("write", [&] {
        const sql::LongJob job(database);
        sql::Writing writing(database);
        return all().and_then([&](const std::vector<Season>& earlier) -> Result<Season> {
            if (const Season* taken = findSeason(earlier, name)) {
                return failure(fmt::format("the season \"{}\" was archived on {}; choose another name", taken->name,
                                           dateOf(taken->endedAt)));
            }
            if (std::ssize(earlier) >= maxSeasons) {
                return failure(fmt::format("a server keeps at most {} seasons", maxSeasons));
            }
            Season season{earlier.empty() ? 1 : earlier.front().id + 1, name, now,
                          database.number("SELECT max(id) FROM matches")};
            database.run("INSERT INTO seasons VALUES (?, ?, ?, ?, ?)", season.id, name, foldCase(name), now,
                         season.lastMatch);
            for (const char* table : {"ratings", "bests", "scores"}) {
                database.run(fmt::format("INSERT INTO season_{0} SELECT ?, {0}.* FROM {0} WHERE mode != ?", table),
                             season.id, dailyBestsKey);
                database.run(fmt::format("DELETE FROM {} WHERE mode != ?", table), dailyBestsKey);
            }
            writing.commit();
            return season;
        });
    });
}

Result<std::vector<Season>> SeasonStore::all() const {
    return m_connection->attempt("read", [&]() -> Result<std::vector<Season>> {
        std::vector<Season> seasons;
        for (const sql::Row& row :
             m_connection->query("SELECT id, name, ended_at, last_match FROM seasons ORDER BY id DESC")) {
            seasons.push_back({row.int64(0), row.text(1), row.int64(2), row.int64(3)});
        }
        return seasons;
    });
}

const Season* findSeason(const std::vector<Season>& seasons, std::string_view name) {
    const auto found = std::ranges::find(seasons, foldCase(name), [](const Season& one) { return foldCase(one.name); });
    return found != seasons.end() ? &*found : nullptr;
}

} // namespace mazerace::storage
