#include "server/storage/RecordStore.hpp"

#include "common/base/Dates.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/storage/LookalikeNameTags.hpp"

#include <fmt/core.h>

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

std::string shownName(sql::Connection& database, const std::string& identity, const Asker& asker) {
    const auto row = database.find(
        "SELECT name FROM players WHERE identity = ?1 AND (listed = 1 OR EXISTS (SELECT 1 FROM results AS "
        "own JOIN results AS other USING (match_id) WHERE own.identity = ?2 AND other.identity = ?1))",
        identity, asker.identity);
    return asker.names.shown(identity, row ? row->text(0) : "Private racer");
}

Records::Rating ratingIn(sql::Connection& database, const sql::Row& row, int rank, const Asker& asker) {
    return {rank,
            shownName(database, row.text(0), asker),
            row.flag(1),
            row.text(0) == asker.identity,
            static_cast<int>(std::lround(row.real(2))),
            row.integer(3),
            row.integer(4)};
}

void addRatings(Leaderboard& board, sql::Connection& database, int leaders, const Asker& asker) {
    const std::string& mode = board.records.mode;
    std::vector<Records::Rating>& ratings = board.records.ratings;
    for (const sql::Row& leader :
         database.query(asker.inSeason("SELECT identity, bot, rating, matches, wins, (SELECT public_id FROM players "
                                       "WHERE identity = ratings.identity AND listed = 1) "
                                       "FROM ratings WHERE mode = ? ORDER BY bot, rating DESC, identity LIMIT ?"),
                        mode, leaders)) {
        ratings.push_back(ratingIn(database, leader, static_cast<int>(ratings.size()) + 1, asker));
        board.playerIds.push_back(leader.text(5));
    }
    if (asker.identity.empty() || std::ranges::any_of(ratings, &Records::Rating::you)) {
        return;
    }
    if (const auto own = database.find(
            "SELECT identity, bot, rating, matches, wins, "
            "(SELECT count(*) FROM ratings WHERE mode = own.mode AND bot < own.bot) + "
            "(SELECT count(*) FROM ratings WHERE mode = own.mode AND bot = own.bot AND rating >= own.rating) "
            "FROM ratings AS own WHERE identity = ? AND mode = ?",
            asker.identity, mode)) {
        ratings.push_back(ratingIn(database, *own, own->integer(5), asker));
    }
}

/// A bot holds a record only until a person has one.
std::vector<Records::Best> bestsOf(sql::Connection& database, const std::string& mode, int rulesVersion,
                                   const Asker& asker) {
    std::vector<Records::Best> bests;
    const std::string nextFeat =
        asker.inSeason("SELECT feat, unit, value, identity, bot, (SELECT value FROM bests "
                       "WHERE identity = ?3 AND mode = ?1 AND rules_version = ?2 AND feat = best.feat) "
                       "FROM bests AS best WHERE mode = ?1 AND rules_version = ?2 AND feat > ?4 "
                       "ORDER BY feat, best.bot, merit DESC, match_id, identity LIMIT 1");
    while (const auto row = database.find(nextFeat, mode, rulesVersion, asker.identity,
                                          bests.empty() ? "" : bests.back().record.name)) {
        const Feat record{row->text(0), static_cast<Feat::Unit>(row->integer(1)), row->integer(2)};
        bests.push_back({record, shownName(database, row->text(3), asker), row->flag(4), row->optional(5)});
    }
    // Times last, and by length so that floor 9 comes before floor 10.
    std::ranges::stable_sort(bests, {}, [](const Records::Best& best) {
        return std::pair(best.record.unit == Feat::Unit::Ticks, best.record.name.size());
    });
    bests.resize(std::min<std::size_t>(bests.size(), protocol::maxRecordRows));
    return bests;
}

std::vector<Records::Best> earlierBestsOf(sql::Connection& database, const std::string& mode, const Asker& asker) {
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

std::vector<Records::Played> recentOf(sql::Connection& database, const std::string& mode, const Asker& asker) {
    std::vector<Records::Played> recent;
    for (const sql::Row& row : database.query(
             "SELECT id, ended_at, place, (SELECT count(*) FROM results WHERE match_id = id), points, rating_change "
             "FROM results JOIN matches ON id = match_id WHERE identity = ? AND mode = ? AND (ending = 'finished' OR "
             "floors_played > 1 OR rating IS NOT NULL) "
             "ORDER BY match_id DESC LIMIT ?",
             asker.identity, mode, recentMatches)) {
        recent.push_back({row.int64(0), row.int64(1), row.integer(2), row.integer(3), row.integer(4), row.optional(5)});
    }
    return recent;
}

void addHighScores(Records::HighScores& table, sql::Connection& database, const std::string& mode, int rulesVersion,
                   const Asker& asker) {
    for (const sql::Row& row : database.query(
             asker.inSeason("SELECT unit, coalesce(own_name, name), scores.bot, scores.identity, value, ended_at, room "
                            "FROM scores JOIN results USING (match_id, seat) JOIN matches ON id = match_id "
                            "WHERE scores.mode = ? AND scores.rules_version = ? AND feat = ? "
                            "ORDER BY scores.bot, merit DESC, match_id, seat LIMIT ?"),
             mode, rulesVersion, table.feat, highScoreRows)) {
        table.unit = static_cast<Feat::Unit>(row.integer(0));
        const std::string identity = row.text(3);
        table.scores.push_back(
            {row.isNull(6) ? shownName(database, identity, asker) : asker.names.shown(identity, row.text(1)),
             row.flag(2), identity == asker.identity, row.integer(4), row.int64(5)});
    }
}

/// Rules that changed nothing for a player alone share a table. Of equal games, the earlier keeps its place.
std::vector<Records::HighScores> highScoresOf(sql::Connection& database, const std::string& mode, const Asker& asker) {
    std::vector<Records::HighScores> tables;
    int newest = currentRulesOf(mode);
    if (asker.season) { // Later rules must not empty its tables.
        newest = static_cast<int>(database.number(
            "SELECT max(rules_version) FROM season_scores WHERE season = ? AND mode = ?", *asker.season, mode));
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

std::vector<DailyBest> dailyBestsOf(sql::Connection& database, const std::string& date, int leaders,
                                    const Asker& asker) {
    std::vector<DailyBest> bests;
    for (const sql::Row& row : database.query(
             "SELECT rank, identity, best.bot, value, id, ended_at, replay, seat FROM ("
             "SELECT *, row_number() OVER (ORDER BY bot, merit DESC, match_id, identity) AS rank FROM bests "
             "WHERE mode = ? AND rules_version = ? AND feat = ?) AS best "
             "JOIN results USING (match_id, identity) JOIN matches ON id = match_id "
             "WHERE rank <= ? OR identity = ? ORDER BY rank",
             dailyBestsKey, currentRulesOf(dailyOptions(date).mode), dailySeed(date), leaders, asker.identity)) {
        const std::string holder = row.text(1);
        bests.push_back({{row.integer(0), shownName(database, holder, asker), row.flag(2), holder == asker.identity,
                          row.integer(3)},
                         row.int64(4),
                         row.int64(5),
                         row.text(6),
                         row.integer(7)});
    }
    return bests;
}

Result<Leaderboard> boardOf(sql::Connection& database, const std::string& mode, int leaders,
                            const std::string& identity, std::optional<std::int64_t> season) {
    return database.attempt("read", [&]() -> Result<Leaderboard> {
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
    return m_connection->attempt("read", [&]() -> Result<std::vector<BestRun>> {
        std::vector<BestRun> runs;
        for (const sql::Row& row : m_connection->query(
                 "SELECT bests.mode, bests.rules_version, feat, unit, value, replay, (SELECT seat FROM results "
                 "WHERE match_id = id AND identity = ?1 ORDER BY place LIMIT 1) FROM bests JOIN matches ON id = "
                 "match_id "
                 "WHERE identity = ?1 AND replay IS NOT NULL ORDER BY bests.rules_version DESC, unit, length(feat), "
                 "feat",
                 identity)) {
            const std::string mode = row.text(0);
            const int version = row.integer(1);
            // Whether a match had enemies or items is not stored, so its replay has the last word.
            if (modeToRepeatRuns({.mode = mode, .enemies = false, .items = false}, version)) {
                const Feat feat{row.text(2), static_cast<Feat::Unit>(row.integer(3)), row.integer(4)};
                runs.push_back({mode, feat, row.text(5), row.integer(6),
                                version != currentRulesOf(mode) ? std::optional(version) : std::nullopt});
            }
        }
        return runs;
    });
}

Result<std::vector<DailyBest>> RecordStore::dailyBests(const std::string& date, int leaders,
                                                       const std::string& identity) const {
    sql::Connection& database = *m_connection;
    return database.attempt("read", [&]() -> Result<std::vector<DailyBest>> {
        return LookalikeNameTags::use(
            [&](LookalikeNameTags& names) { return dailyBestsOf(database, date, leaders, {identity, names}); });
    });
}

Result<std::set<std::string>> RecordStore::preciousReplays(std::int64_t unixTime) const {
    return m_connection->attempt("read", [&]() -> Result<std::set<std::string>> {
        std::set<std::string> names;
        for (const sql::Row& row : m_connection->query(
                 "SELECT replay FROM matches WHERE id IN "
                 "(SELECT match_id FROM bests WHERE CASE WHEN mode = ? THEN feat >= ? ELSE bot = 0 END)",
                 dailyBestsKey, dailySeed(dateOf(unixTime - dailyReplayDays * secondsPerDay)))) {
            names.insert(row.text(0));
        }
        return names;
    });
}

Result<std::string> RecordStore::nameOf(const std::string& identity) const {
    return m_connection->attempt("read", [&]() -> Result<std::string> {
        const auto row = m_connection->find("SELECT name FROM players WHERE identity = ?", identity);
        return row ? row->text(0) : "";
    });
}

} // namespace mazerace::storage
