#include "server/storage/RecordStore.hpp"

#include "common/base/Dates.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/storage/LookalikeNameTags.hpp"
#include "server/storage/Sql.hpp"

#include <cmath>

namespace mazerace::storage {
namespace {

using protocol::Records;

constexpr int recentMatches = 10;
constexpr int highScoreRows = 10;

/// Only what was done under today's rules can be compared.
int currentRulesOf(const std::string& mode) {
    const Mode* rules = findMode(mode);
    return rules != nullptr ? rules->traits().rulesVersion : 0;
}

struct Asker {
    const std::string& identity;
    LookalikeNameTags& names;
    std::optional<std::int64_t> season; ///< An archived one's id.

    /// The same query, made to read that season's rows in place of the current ones.
    std::string inSeason(const char* text) const {
        return !season
                   ? text
                   : fmt::format("WITH ratings AS NOT MATERIALIZED (SELECT * FROM season_ratings WHERE season = {0}), "
                                 "bests AS NOT MATERIALIZED (SELECT * FROM season_bests WHERE season = {0}), "
                                 "scores AS NOT MATERIALIZED (SELECT * FROM season_scores WHERE season = {0}) {1}",
                                 *season, text);
    }
};

std::string shownName(const SQLite::Database& database, const std::string& identity, const Asker& asker) {
    auto row =
        sql::query(database,
                   "SELECT name FROM players WHERE identity = ?1 AND (listed OR EXISTS (SELECT 1 FROM results AS "
                   "own JOIN results AS other USING (match_id) WHERE own.identity = ?2 AND other.identity = ?1))",
                   identity, asker.identity);
    return asker.names.shown(identity, row.executeStep() ? row.getColumn(0).getString() : "Private racer");
}

Records::Rating ratingIn(const SQLite::Database& database, SQLite::Statement& row, int rank, const Asker& asker) {
    return {rank,
            shownName(database, row.getColumn(0).getString(), asker),
            row.getColumn(1).getInt() != 0,
            row.getColumn(0).getString() == asker.identity,
            static_cast<int>(std::lround(row.getColumn(2).getDouble())),
            row.getColumn(3).getInt(),
            row.getColumn(4).getInt()};
}

void addRatings(Leaderboard& board, const SQLite::Database& database, int leaders, const Asker& asker) {
    const std::string& mode = board.records.mode;
    std::vector<Records::Rating>& ratings = board.records.ratings;
    auto leader =
        sql::query(database,
                   asker.inSeason("SELECT identity, bot, rating, matches, wins, (SELECT public_id FROM players "
                                  "WHERE identity = ratings.identity AND listed = 1) "
                                  "FROM ratings WHERE mode = ? ORDER BY bot, rating DESC LIMIT ?"),
                   mode, leaders);
    while (leader.executeStep()) {
        ratings.push_back(ratingIn(database, leader, static_cast<int>(ratings.size()) + 1, asker));
        board.playerIds.push_back(leader.getColumn(5).getString());
    }
    auto own =
        sql::query(database,
                   "SELECT identity, bot, rating, matches, wins, "
                   "(SELECT count(*) FROM ratings WHERE mode = own.mode AND bot < own.bot) + "
                   "(SELECT count(*) FROM ratings WHERE mode = own.mode AND bot = own.bot AND rating >= own.rating) "
                   "FROM ratings AS own WHERE identity = ? AND mode = ?",
                   asker.identity, mode);
    if (std::ranges::none_of(ratings, &Records::Rating::you) && own.executeStep()) {
        ratings.push_back(ratingIn(database, own, own.getColumn(5).getInt(), asker));
    }
}

/// A bot holds a record only until a person has one.
std::vector<Records::Best> bestsOf(const SQLite::Database& database, const std::string& mode, int rulesVersion,
                                   const Asker& asker) {
    std::vector<Records::Best> bests;
    auto row =
        sql::query(database,
                   asker.inSeason("SELECT feat, unit, value, identity, bot, (SELECT value FROM bests "
                                  "WHERE identity = ?3 AND mode = ?1 AND rules_version = ?2 AND feat = best.feat) "
                                  "FROM bests AS best WHERE mode = ?1 AND rules_version = ?2 AND feat > ?4 "
                                  "ORDER BY feat, best.bot, merit DESC, match_id LIMIT 1"),
                   mode, rulesVersion, asker.identity, std::string());
    while (row.executeStep()) {
        const Feat record{row.getColumn(0).getString(), static_cast<Feat::Unit>(row.getColumn(1).getInt()),
                          row.getColumn(2).getInt()};
        bests.push_back({record, shownName(database, row.getColumn(3).getString(), asker),
                         row.getColumn(4).getInt() != 0, sql::optionalInt(row.getColumn(5))});
        row.reset();
        row.bind(4, record.name);
    }
    // Times last, and by length so that floor 9 comes before floor 10.
    std::ranges::stable_sort(bests, {}, [](const Records::Best& best) {
        return std::pair(best.record.unit == Feat::Unit::Ticks, best.record.name.size());
    });
    bests.resize(std::min<std::size_t>(bests.size(), protocol::maxRecordRows));
    return bests;
}

std::vector<Records::Best> earlierBestsOf(const SQLite::Database& database, const std::string& mode,
                                          const Asker& asker) {
    std::vector<Records::Best> bests;
    for (int version = currentRulesOf(mode) - 1; version > 0; --version) {
        for (Records::Best& best : bestsOf(database, mode, version, asker)) {
            best.rulesVersion = version;
            bests.push_back(std::move(best));
        }
    }
    bests.resize(std::min<std::size_t>(bests.size(), protocol::maxRecordRows));
    return bests;
}

std::vector<Records::Played> recentOf(const SQLite::Database& database, const std::string& mode, const Asker& asker) {
    std::vector<Records::Played> recent;
    auto row = sql::query(
        database,
        "SELECT id, ended_at, place, (SELECT count(*) FROM results WHERE match_id = id), points, rating_change "
        "FROM results JOIN matches ON id = match_id WHERE identity = ? AND mode = ? AND (ending = 'finished' OR "
        "floors_played > 1 OR rating IS NOT NULL) "
        "ORDER BY match_id DESC LIMIT ?",
        asker.identity, mode, recentMatches);
    while (row.executeStep()) {
        recent.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getInt64(), row.getColumn(2).getInt(),
                          row.getColumn(3).getInt(), row.getColumn(4).getInt(), sql::optionalInt(row.getColumn(5))});
    }
    return recent;
}

void addHighScores(Records::HighScores& table, const SQLite::Database& database, const std::string& mode,
                   int rulesVersion, const Asker& asker) {
    auto row = sql::query(
        database,
        asker.inSeason("SELECT unit, coalesce(own_name, name), scores.bot, scores.identity, value, ended_at, room "
                       "FROM scores JOIN results USING (match_id, seat) JOIN matches ON id = match_id "
                       "WHERE scores.mode = ? AND scores.rules_version = ? AND feat = ? "
                       "ORDER BY scores.bot, merit DESC, match_id, seat LIMIT ?"),
        mode, rulesVersion, table.feat, highScoreRows);
    while (row.executeStep()) {
        table.unit = static_cast<Feat::Unit>(row.getColumn(0).getInt());
        const std::string identity = row.getColumn(3).getString();
        table.scores.push_back({row.getColumn(6).isNull() ? shownName(database, identity, asker)
                                                          : asker.names.shown(identity, row.getColumn(1).getString()),
                                row.getColumn(2).getInt() != 0, identity == asker.identity, row.getColumn(4).getInt(),
                                row.getColumn(5).getInt64()});
    }
}

/// Rules that changed nothing for a player alone share a table. Of equal games, the earlier keeps its place.
std::vector<Records::HighScores> highScoresOf(const SQLite::Database& database, const std::string& mode,
                                              const Asker& asker) {
    std::vector<Records::HighScores> tables;
    int newest = currentRulesOf(mode);
    if (asker.season) { // Later rules must not empty its tables.
        auto row = sql::query(database, "SELECT max(rules_version) FROM season_scores WHERE season = ? AND mode = ?",
                              *asker.season, mode);
        row.executeStep();
        newest = row.getColumn(0).getInt();
    }
    for (const std::string_view feat : traitsOf(mode).highScores) {
        Records::HighScores& table = tables.emplace_back(Records::HighScores{std::string(feat)});
        for (int version = std::min(traitsOf(mode).sameRunsSince, newest); version <= newest; ++version) {
            addHighScores(table, database, mode, version, asker);
        }
        std::ranges::stable_sort(table.scores, {}, [&](const Records::Score& score) {
            return std::pair(score.bot, -table.featOf(score).merit());
        });
        table.scores.resize(std::min<std::size_t>(table.scores.size(), highScoreRows));
    }
    return tables;
}

std::vector<DailyBest> dailyBestsOf(const SQLite::Database& database, const std::string& date, int leaders,
                                    const Asker& asker) {
    std::vector<DailyBest> bests;
    auto row =
        sql::query(database,
                   "SELECT rank, identity, best.bot, value, id, ended_at, replay, seat FROM ("
                   "SELECT *, row_number() OVER (ORDER BY bot, merit DESC, match_id) AS rank FROM bests "
                   "WHERE mode = ? AND rules_version = ? AND feat = ?) AS best "
                   "JOIN results USING (match_id, identity) JOIN matches ON id = match_id "
                   "WHERE rank <= ? OR identity = ? ORDER BY rank",
                   dailyBestsKey, currentRulesOf(dailyOptions(date).mode), dailySeed(date), leaders, asker.identity);
    while (row.executeStep()) {
        const std::string holder = row.getColumn(1).getString();
        bests.push_back({{row.getColumn(0).getInt(), shownName(database, holder, asker), row.getColumn(2).getInt() != 0,
                          holder == asker.identity, row.getColumn(3).getInt()},
                         row.getColumn(4).getInt64(),
                         row.getColumn(5).getInt64(),
                         row.getColumn(6).getString(),
                         row.getColumn(7).getInt()});
    }
    return bests;
}

Result<Leaderboard> boardOf(const SQLite::Database& database, const std::string& mode, int leaders,
                            const std::string& identity, std::optional<std::int64_t> season) {
    return sql::attempt("read", database.getFilename(), [&]() -> Result<Leaderboard> {
        return LookalikeNameTags::use([&](LookalikeNameTags& names) {
            const Asker asker{identity, names, season};
            Leaderboard board{{mode,
                               {},
                               bestsOf(database, mode, currentRulesOf(mode), asker),
                               recentOf(database, mode, asker),
                               highScoresOf(database, mode, asker),
                               earlierBestsOf(database, mode, asker)}};
            addRatings(board, database, leaders, asker);
            return board;
        });
    });
}

} // namespace

Result<Records> RecordStore::ofMode(const std::string& mode, int leaders, const std::string& identity) const {
    return boardOf(*m_connection, mode, leaders, identity, {}).map([](Leaderboard board) {
        return std::move(board.records);
    });
}

Result<Leaderboard> RecordStore::leaderboard(const std::string& mode, int leaders,
                                             std::optional<std::int64_t> season) const {
    return boardOf(*m_connection, mode, leaders, {}, season);
}

Result<std::vector<BestRun>> RecordStore::bestRuns(const std::string& identity) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<BestRun>> {
        std::vector<BestRun> runs;
        auto row = sql::query(
            *m_connection,
            "SELECT bests.mode, bests.rules_version, feat, unit, value, replay, (SELECT seat FROM results "
            "WHERE match_id = id AND identity = ?1 ORDER BY place) FROM bests JOIN matches ON id = match_id "
            "WHERE identity = ?1 AND replay IS NOT NULL ORDER BY bests.rules_version DESC, unit, length(feat), feat",
            identity);
        while (row.executeStep()) {
            const std::string mode = row.getColumn(0).getString();
            const int version = row.getColumn(1).getInt();
            // Whether a match had enemies or items is not stored, so its replay has the last word.
            if (modeToRepeatRuns({.mode = mode, .enemies = false, .items = false}, version)) {
                const Feat feat{row.getColumn(2).getString(), static_cast<Feat::Unit>(row.getColumn(3).getInt()),
                                row.getColumn(4).getInt()};
                runs.push_back({mode, feat, row.getColumn(5).getString(), row.getColumn(6).getInt(),
                                version != currentRulesOf(mode) ? std::optional(version) : std::nullopt});
            }
        }
        return runs;
    });
}

Result<std::vector<DailyBest>> RecordStore::dailyBests(const std::string& date, int leaders,
                                                       const std::string& identity) const {
    const SQLite::Database& database = *m_connection;
    return sql::attempt("read", database.getFilename(), [&]() -> Result<std::vector<DailyBest>> {
        return LookalikeNameTags::use(
            [&](LookalikeNameTags& names) { return dailyBestsOf(database, date, leaders, {identity, names}); });
    });
}

Result<std::set<std::string>> RecordStore::preciousReplays(std::int64_t unixTime) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::set<std::string>> {
        std::set<std::string> names;
        auto row = sql::query(*m_connection,
                              "SELECT replay FROM matches WHERE id IN "
                              "(SELECT match_id FROM bests WHERE iif(mode = ?, feat >= ?, NOT bot))",
                              dailyBestsKey, dailySeed(dateOf(unixTime - dailyReplayDays * secondsPerDay)));
        while (row.executeStep()) {
            names.insert(row.getColumn(0).getString());
        }
        return names;
    });
}

Result<std::string> RecordStore::nameOf(const std::string& identity) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::string> {
        auto row = sql::query(*m_connection, "SELECT name FROM players WHERE identity = ?", identity);
        return row.executeStep() ? row.getColumn(0).getString() : "";
    });
}

} // namespace mazerace::storage
