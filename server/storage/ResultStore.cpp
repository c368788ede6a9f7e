#include "server/storage/ResultStore.hpp"

#include "common/io/process/System.hpp"
#include "server/storage/Ratings.hpp"
#include "server/storage/RecordStore.hpp"
#include "server/storage/Sql.hpp"

#include <cmath>

namespace mazerace::storage {
namespace {

using replay::MatchReport;
using replay::ReportedPlayer;

const std::string& ownNameOf(const ReportedPlayer& entrant) {
    return entrant.ownName.empty() ? entrant.who.name : entrant.ownName;
}

StoredId insertMatch(SQLite::Database& database, const EndedMatch& match, const std::string& unratedBecause) {
    const MatchReport& report = match.report;
    const MatchOptions& options = report.options;
    sql::run(database,
             "INSERT INTO matches (ended_at, room, mode, rules_version, seed, floors, generator, maze_cells, "
             "loops_per_mille, time_limit, map, floors_played, ticks, ending, unrated_because, replay, room_key, "
             "token) "
             "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             match.endedAt, sql::unlessEmpty(report.room), options.mode, report.rulesVersion, options.seed,
             options.floors, options.generator, options.mazeCells, options.loopsPerMille, options.timeLimitSeconds,
             sql::unlessEmpty(options.map ? options.map->name : ""), report.floorsPlayed, report.ticks,
             std::string(replay::nameOf(report.ending)), sql::unlessEmpty(unratedBecause),
             sql::unlessEmpty(report.replayName), sql::unlessEmpty(report.roomKey), sql::unlessEmpty(match.token));
    return database.getLastInsertRowid();
}

void insertResult(SQLite::Database& database, StoredId match, const ReportedPlayer& entrant, bool inPublic) {
    if (!entrant.identity.empty()) {
        const Digest chance = io::entropy();
        // A name from a private room never replaces one that the leaderboards show.
        sql::run(database,
                 "INSERT INTO players VALUES (?, ?, ?, ?, ?) ON CONFLICT (identity) DO UPDATE SET bot = bot OR "
                 "excluded.bot, "
                 "name = iif(listed > excluded.listed, name, excluded.name), listed = listed OR excluded.listed",
                 entrant.identity, ownNameOf(entrant), entrant.bot, inPublic,
                 toHex(ByteView(chance).first(playerIdBytes)));
    }
    if (!entrant.identity.empty() && entrant.bot) {
        sql::run(database, "UPDATE ratings SET bot = 1 WHERE identity = ?", entrant.identity);
        sql::run(database, "UPDATE bests SET bot = 1 WHERE identity = ?", entrant.identity);
        sql::run(database, "UPDATE scores SET bot = 1 WHERE identity = ? AND bot = 0", entrant.identity);
    }
    const Standing& standing = entrant.standing;
    sql::run(database, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)", match, standing.seat,
             sql::unlessEmpty(entrant.identity), entrant.who.name, entrant.who.livery, entrant.bot, standing.place,
             standing.points, standing.floorsFinished, entrant.leftAt > 0);
}

std::vector<Contender> contendersOf(const SQLite::Database& database, const std::string& mode,
                                    const std::vector<const ReportedPlayer*>& entrants) {
    std::vector<Contender> contenders;
    for (const ReportedPlayer* entrant : entrants) {
        Contender& contender =
            contenders.emplace_back(Contender{.place = entrant->standing.place, .leftAt = entrant->leftAt});
        auto known = sql::query(database, "SELECT rating, matches FROM ratings WHERE identity = ? AND mode = ?",
                                entrant->identity, mode);
        if (entrant->fixedRating) {
            contender.rating = *entrant->fixedRating;
        } else if (known.executeStep()) {
            contender.rating = known.getColumn(0).getDouble();
            contender.matches = known.getColumn(1).getInt();
        }
    }
    return contenders;
}

/// False if nobody's rating was at stake.
bool rate(SQLite::Database& database, const std::string& mode, const std::vector<const ReportedPlayer*>& entrants,
          Games games, SavedMatch& saved) {
    const std::vector<Contender> contenders = contendersOf(database, mode, entrants);
    const std::vector<std::optional<double>> changes = ratingChanges(contenders, games);
    bool any = false;
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        const ReportedPlayer& entrant = *entrants[index];
        if (entrant.fixedRating || !changes[index]) {
            continue;
        }
        any = true;
        const bool won = !entrant.leftAt && entrant.standing.place == entrants.front()->standing.place &&
                         entrant.standing.points > 0;
        const double rating = contenders[index].rating + *changes[index];
        protocol::Receipt& receipt = saved.receipts.at(entrant.identity);
        receipt.unratedBecause.clear();
        receipt.rating = static_cast<int>(std::lround(rating));
        receipt.ratingChange = *receipt.rating - static_cast<int>(std::lround(contenders[index].rating));
        sql::run(
            database,
            "INSERT INTO ratings SELECT ?, identity, bot, ?, 1, ? FROM players WHERE identity = ? "
            "ON CONFLICT DO UPDATE SET rating = excluded.rating, matches = matches + 1, wins = wins + excluded.wins",
            mode, rating, won, entrant.identity);
        sql::run(database, "UPDATE results SET rating = ?, rating_change = ? WHERE match_id = ? AND seat = ?",
                 receipt.rating, receipt.ratingChange, saved.id, entrant.standing.seat);
    }
    return any;
}

/// True if it is a new best.
bool noteFeat(SQLite::Database& database, const MatchReport& report, StoredId match, const std::string& identity,
              const Feat& feat) {
    return sql::run(
               database,
               "INSERT INTO bests SELECT ?, ?, ?, identity, bot, ?, ?, ?, ? FROM players WHERE identity = ? "
               "ON CONFLICT DO UPDATE SET value = excluded.value, merit = excluded.merit, match_id = excluded.match_id "
               "WHERE excluded.merit > merit",
               report.options.daily ? dailyBestsKey : report.options.mode, report.rulesVersion, feat.name,
               static_cast<int>(feat.unit), feat.value, feat.merit(), match, identity) > 0;
}

/// A feat that a racer did more than once in a match counts at its best.
void noteScores(SQLite::Database& database, const MatchReport& report, StoredId match, const ReportedPlayer& entrant) {
    const auto tabled = traitsOf(report.options.mode).highScores;
    for (const Feat& feat : entrant.feats) {
        if (std::ranges::count(tabled, feat.name) > 0) {
            sql::run(
                database,
                "INSERT INTO scores SELECT ?, ?, ?, ?, ?, identity, bot, ?, ?, ?, ? FROM players WHERE identity = ? "
                "ON CONFLICT DO UPDATE SET value = excluded.value, merit = excluded.merit "
                "WHERE excluded.merit > merit",
                match, entrant.standing.seat, feat.name, report.options.mode, report.rulesVersion,
                static_cast<int>(feat.unit), feat.value, feat.merit(), ownNameOf(entrant), entrant.identity);
        }
    }
}

std::vector<StoredMatch::Player> playersOf(const SQLite::Database& database, StoredId match) {
    std::vector<StoredMatch::Player> players;
    auto row = sql::query(
        database,
        "SELECT results.name, livery, results.bot, place, points, floors_finished, rating, rating_change, quit, "
        "public_id FROM results LEFT JOIN players USING (identity) WHERE match_id = ? ORDER BY place, seat",
        match);
    while (row.executeStep()) {
        players.push_back({row.getColumn(0).getString(), row.getColumn(1).getInt(), row.getColumn(2).getInt() != 0,
                           row.getColumn(3).getInt(), row.getColumn(4).getInt(), row.getColumn(5).getInt(),
                           sql::optionalInt(row.getColumn(6)), row.getColumn(7).getInt(),
                           row.getColumn(8).getInt() != 0, row.getColumn(9).getString()});
    }
    return players;
}

StoredMatch storedMatch(const SQLite::Database& database, StoredId id) {
    auto row = sql::query(database,
                          "SELECT ended_at, room, mode, rules_version, seed, floors_played, ticks, ending, "
                          "unrated_because, replay, map FROM matches WHERE id = ?",
                          id);
    row.executeStep();
    const auto text = [&](int column) { return row.getColumn(column).getString(); };
    return {id,
            row.getColumn(0).getInt64(),
            text(1),
            text(2),
            row.getColumn(3).getInt(),
            text(4),
            row.getColumn(5).getInt(),
            row.getColumn(6).getInt(),
            text(7),
            text(8),
            playersOf(database, id),
            text(9),
            text(10)};
}

SQLite::Statement idsThatPass(const SQLite::Database& database, const MatchFilter& filter, int limit) {
    const bool byPlayer = !filter.playerId.empty();
    // CROSS JOIN keeps the player's own matches as the outer loop.
    std::string text = byPlayer ? "SELECT DISTINCT match_id FROM results CROSS JOIN matches WHERE id = match_id AND "
                                  "match_id > ? AND match_id < ?"
                                : "SELECT id FROM matches WHERE id > ? AND id < ?";
    std::vector<std::string> values;
    for (const auto& [value, condition] :
         {std::pair(filter.roomKey, "room_key = ?"),
          {filter.room, "room = ?"},
          {filter.mode, "mode = ?"},
          {filter.playerId, "identity = (SELECT identity FROM players WHERE public_id = ?)"}}) {
        if (!value.empty()) {
            text += fmt::format(" AND {}", condition);
            values.push_back(value);
        }
    }
    text += fmt::format("{} ORDER BY 1 {} LIMIT ?", byPlayer && filter.roomKey.empty() ? " AND room IS NOT NULL" : "",
                        filter.after ? "ASC" : "DESC");
    auto ids = sql::query(database, text, filter.after.value_or(0),
                          filter.before.value_or(std::numeric_limits<StoredId>::max()));
    int bound = 2;
    for (const std::string& value : values) {
        ids.bind(++bound, value);
    }
    ids.bind(++bound, limit);
    return ids;
}

SavedMatch insertAll(SQLite::Database& database, const EndedMatch& match) {
    if (auto known = sql::query(database, "SELECT id FROM matches WHERE token = ?", match.token); known.executeStep()) {
        return {known.getColumn(0).getInt64()};
    }
    const MatchReport& report = match.report;
    const std::vector<const ReportedPlayer*> rated = ratedEntrants(report);
    const bool atStake = report.unratedBecause.empty() && rated.size() >= 2;
    std::string unratedBecause = atStake ? whyNoWinner(report, rated) : report.unratedBecause;
    if (!atStake && unratedBecause.empty()) {
        unratedBecause = "there was nobody to race against";
    }

    SavedMatch saved{insertMatch(database, match, unratedBecause)};
    for (const ReportedPlayer& entrant : report.entrants) {
        insertResult(database, saved.id, entrant, !report.room.empty());
        if (entrant.identity.empty()) {
            continue;
        }
        noteScores(database, report, saved.id, entrant);
        const char* missed = entrant.leftAt == 0 ? "you left before it began" : "you came late";
        const protocol::Receipt blank{report.match, saved.id, unratedBecause.empty() ? missed : unratedBecause};
        std::vector<Feat>& bests = saved.receipts.try_emplace(entrant.identity, blank).first->second.newBests;
        for (const Feat& feat : entrant.feats) {
            if (noteFeat(database, report, saved.id, entrant.identity, feat)) {
                std::erase_if(bests, [&](const Feat& earlier) { return earlier.name == feat.name; });
                bests.push_back(feat);
            }
        }
        bests.resize(std::min<std::size_t>(bests.size(), protocol::maxRecordRows));
    }
    const Games games = unratedBecause.empty() ? Games::All : Games::LeaversLosses;
    if (atStake && rate(database, report.options.mode, rated, games, saved) && games != Games::All) {
        sql::run(database, "UPDATE matches SET unrated_because = NULL WHERE id = ?", saved.id);
    }
    return saved;
}

} // namespace

Result<std::vector<SavedMatch>> ResultStore::saveAll(std::span<const EndedMatch> matches) {
    return sql::attempt("write", m_connection->getFilename(), [&]() -> Result<std::vector<SavedMatch>> {
        std::vector<SavedMatch> saved;
        sql::Writing writing(*m_connection);
        for (const EndedMatch& match : matches) {
            saved.push_back(insertAll(*m_connection, match));
        }
        writing.commit();
        return saved;
    });
}

Result<std::vector<StoredMatch>> ResultStore::find(const MatchFilter& filter, int limit) const {
    if (!filter.room.empty() && !filter.roomKey.empty()) { // No room has both, and no index would show that.
        return std::vector<StoredMatch>{};
    }
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<StoredMatch>> {
        std::vector<StoredMatch> matches;
        for (auto row = idsThatPass(*m_connection, filter, limit); row.executeStep();) {
            matches.push_back(storedMatch(*m_connection, row.getColumn(0).getInt64()));
        }
        return matches;
    });
}

Result<std::vector<std::string>> ResultStore::roomKeys(int limit) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<std::string>> {
        std::vector<std::string> keys;
        auto row =
            sql::query(*m_connection,
                       "SELECT room_key FROM (SELECT room_key, max(id) AS last FROM matches WHERE room_key IS NOT "
                       "NULL GROUP BY room_key ORDER BY last DESC LIMIT ?) ORDER BY last",
                       limit);
        while (row.executeStep()) {
            keys.push_back(row.getColumn(0).getString());
        }
        return keys;
    });
}

} // namespace mazerace::storage
