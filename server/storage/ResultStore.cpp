#include "server/storage/ResultStore.hpp"

#include "common/io/process/System.hpp"
#include "server/storage/Ratings.hpp"
#include "server/storage/RecordStore.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::storage {
namespace {

using replay::MatchReport;
using replay::ReportedPlayer;

const std::string& ownNameOf(const ReportedPlayer& entrant) {
    return entrant.ownName.empty() ? entrant.who.name : entrant.ownName;
}

StoredId insertMatch(sql::Connection& database, const EndedMatch& match, const std::string& unratedBecause) {
    const MatchReport& report = match.report;
    const MatchOptions& options = report.options;
    const StoredId id = database.number("SELECT max(id) FROM matches") + 1;
    database.run(
        "INSERT INTO matches (id, ended_at, room, mode, rules_version, seed, floors, generator, maze_cells, "
        "loops_per_mille, time_limit, map, floors_played, ticks, ending, unrated_because, replay, room_key, token) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, match.endedAt, sql::unlessEmpty(report.room), options.mode, report.rulesVersion, options.seed,
        options.floors, options.generator, options.mazeCells, options.loopsPerMille, options.timeLimitSeconds,
        sql::unlessEmpty(options.map ? options.map->name : ""), report.floorsPlayed, report.ticks,
        std::string(replay::nameOf(report.ending)), sql::unlessEmpty(unratedBecause),
        sql::unlessEmpty(report.replayName), sql::unlessEmpty(report.roomKey), sql::unlessEmpty(match.token));
    return id;
}

void insertResult(sql::Connection& database, StoredId match, const ReportedPlayer& entrant, bool inPublic) {
    if (!entrant.identity.empty()) {
        const Digest chance = io::entropy();
        // A name from a private room never replaces one that the leaderboards show.
        database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?) ON CONFLICT (identity) DO UPDATE SET "
                     "bot = players.bot | excluded.bot, listed = players.listed | excluded.listed, "
                     "name = CASE WHEN players.listed > excluded.listed THEN players.name ELSE excluded.name END",
                     entrant.identity, ownNameOf(entrant), entrant.bot, inPublic,
                     toHex(ByteView(chance).first(playerIdBytes)));
    }
    if (!entrant.identity.empty() && entrant.bot) {
        database.run("UPDATE ratings SET bot = 1 WHERE identity = ? AND bot = 0", entrant.identity);
        database.run("UPDATE bests SET bot = 1 WHERE identity = ? AND bot = 0", entrant.identity);
        database.run("UPDATE scores SET bot = 1 WHERE identity = ? AND bot = 0", entrant.identity);
    }
    const Standing& standing = entrant.standing;
    database.run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)", match, standing.seat,
                 sql::unlessEmpty(entrant.identity), entrant.who.name, entrant.who.livery, entrant.bot, standing.place,
                 standing.points, standing.floorsFinished, entrant.leftAt > 0);
}

std::vector<Contender> contendersOf(sql::Connection& database, const std::string& mode,
                                    const std::vector<const ReportedPlayer*>& entrants) {
    std::vector<Contender> contenders;
    for (const ReportedPlayer* entrant : entrants) {
        Contender& contender =
            contenders.emplace_back(Contender{.place = entrant->standing.place, .leftAt = entrant->leftAt});
        if (entrant->fixedRating) {
            contender.rating = *entrant->fixedRating;
        } else if (const auto known =
                       database.find("SELECT rating, matches FROM ratings WHERE identity = ? AND mode = ?",
                                     entrant->identity, mode)) {
            contender.rating = known->real(0);
            contender.matches = known->integer(1);
        }
    }
    return contenders;
}

/// False if nobody's rating was at stake.
bool rate(sql::Connection& database, const std::string& mode, const std::vector<const ReportedPlayer*>& entrants,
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
        database.run("INSERT INTO ratings SELECT ?, identity, bot, ?, 1, ? FROM players WHERE identity = ? "
                     "ON CONFLICT (identity, mode) DO UPDATE SET rating = excluded.rating, "
                     "matches = ratings.matches + 1, wins = ratings.wins + excluded.wins",
                     mode, rating, won, entrant.identity);
        database.run("UPDATE results SET rating = ?, rating_change = ? WHERE match_id = ? AND seat = ?", receipt.rating,
                     receipt.ratingChange, saved.id, entrant.standing.seat);
    }
    return any;
}

/// True if it is a new best.
bool noteFeat(sql::Connection& database, const MatchReport& report, StoredId match, const std::string& identity,
              const Feat& feat) {
    return database.run("INSERT INTO bests SELECT ?, ?, ?, identity, bot, ?, ?, ?, ? FROM players WHERE identity = ? "
                        "ON CONFLICT (identity, mode, rules_version, feat) DO UPDATE SET value = excluded.value, "
                        "merit = excluded.merit, match_id = excluded.match_id WHERE excluded.merit > bests.merit",
                        report.options.daily ? dailyBestsKey : report.options.mode, report.rulesVersion, feat.name,
                        static_cast<int>(feat.unit), feat.value, feat.merit(), match, identity) > 0;
}

/// A feat that a racer did more than once in a match counts at its best.
void noteScores(sql::Connection& database, const MatchReport& report, StoredId match, const ReportedPlayer& entrant) {
    const auto tabled = traitsOf(report.options.mode).highScores;
    for (const Feat& feat : entrant.feats) {
        if (std::ranges::count(tabled, feat.name) > 0) {
            database.run(
                "INSERT INTO scores SELECT ?, ?, ?, ?, ?, identity, bot, ?, ?, ?, ? FROM players WHERE identity = ? "
                "ON CONFLICT (match_id, seat, feat) DO UPDATE SET value = excluded.value, merit = excluded.merit "
                "WHERE excluded.merit > scores.merit",
                match, entrant.standing.seat, feat.name, report.options.mode, report.rulesVersion,
                static_cast<int>(feat.unit), feat.value, feat.merit(), ownNameOf(entrant), entrant.identity);
        }
    }
}

std::vector<StoredMatch::Player> playersOf(sql::Connection& database, StoredId match) {
    std::vector<StoredMatch::Player> players;
    for (const sql::Row& row : database.query(
             "SELECT results.name, livery, results.bot, place, points, floors_finished, rating, rating_change, quit, "
             "public_id FROM results LEFT JOIN players USING (identity) WHERE match_id = ? ORDER BY place, seat",
             match)) {
        players.push_back({row.text(0), row.integer(1), row.flag(2), row.integer(3), row.integer(4), row.integer(5),
                           row.optional(6), row.integer(7), row.flag(8), row.text(9)});
    }
    return players;
}

StoredMatch storedMatch(sql::Connection& database, StoredId id) {
    const sql::Row row = database
                             .query("SELECT ended_at, room, mode, rules_version, seed, floors_played, ticks, ending, "
                                    "unrated_because, replay, map FROM matches WHERE id = ?",
                                    id)
                             .at(0);
    return {id,
            row.int64(0),
            row.text(1),
            row.text(2),
            row.integer(3),
            row.text(4),
            row.integer(5),
            row.integer(6),
            row.text(7),
            row.text(8),
            playersOf(database, id),
            row.text(9),
            row.text(10)};
}

std::vector<sql::Row> idsThatPass(sql::Connection& database, const MatchFilter& filter, int limit) {
    const bool byPlayer = !filter.playerId.empty();
    // For SQLite, CROSS JOIN keeps the player's own matches as the outer loop.
    std::string text = byPlayer ? "SELECT DISTINCT match_id FROM results CROSS JOIN matches WHERE id = match_id AND "
                                  "match_id > ? AND match_id < ?"
                                : "SELECT id FROM matches WHERE id > ? AND id < ?";
    std::vector<sql::Value> values{filter.after.value_or(0),
                                   filter.before.value_or(std::numeric_limits<StoredId>::max())};
    for (const auto& [value, condition] :
         {std::pair(filter.roomKey, "room_key = ?"),
          {filter.room, "room = ?"},
          {filter.mode, "mode = ?"},
          {filter.playerId, "identity = (SELECT identity FROM players WHERE public_id = ?)"}}) {
        if (!value.empty()) {
            text += fmt::format(" AND {}", condition);
            values.emplace_back(value);
        }
    }
    text += fmt::format("{} ORDER BY 1 {} LIMIT ?", byPlayer && filter.roomKey.empty() ? " AND room IS NOT NULL" : "",
                        filter.after ? "ASC" : "DESC");
    values.push_back(sql::valueOf(limit));
    return database.queryWith(text, values);
}

/// With neither ratings nor bests.
SavedMatch blankReceipts(StoredId id, const MatchReport& report, const std::string& unratedBecause) {
    SavedMatch saved{id};
    for (const ReportedPlayer& entrant : report.entrants) {
        const char* missed = entrant.leftAt == 0 ? "you left before it began" : "you came late";
        if (!entrant.identity.empty()) {
            saved.receipts.try_emplace(
                entrant.identity,
                protocol::Receipt{report.match, id, unratedBecause.empty() ? missed : unratedBecause});
        }
    }
    return saved;
}

/// For a match that was stored, though the answer to its commit never came. Its racers are still waiting to hear.
void recallReceipts(sql::Connection& database, SavedMatch& saved) {
    for (auto& [identity, receipt] : saved.receipts) {
        if (const auto rated = database.find("SELECT rating, rating_change FROM results "
                                             "WHERE match_id = ? AND identity = ? AND rating IS NOT NULL",
                                             saved.id, identity)) {
            receipt.unratedBecause.clear();
            receipt.rating = rated->integer(0);
            receipt.ratingChange = rated->integer(1);
        }
        for (const sql::Row& row :
             database.query("SELECT feat, unit, value FROM bests WHERE match_id = ? AND identity = ? "
                            "ORDER BY feat LIMIT ?",
                            saved.id, identity, protocol::maxRecordRows)) {
            receipt.newBests.push_back({row.text(0), static_cast<Feat::Unit>(row.integer(1)), row.integer(2)});
        }
    }
}

SavedMatch insertAll(sql::Connection& database, const EndedMatch& match) {
    const MatchReport& report = match.report;
    const std::vector<const ReportedPlayer*> rated = ratedEntrants(report);
    const bool atStake = report.unratedBecause.empty() && rated.size() >= 2;
    std::string unratedBecause = atStake ? whyNoWinner(report, rated) : report.unratedBecause;
    if (!atStake && unratedBecause.empty()) {
        unratedBecause = "there was nobody to race against";
    }

    if (const auto known = database.find("SELECT id FROM matches WHERE token = ?", match.token)) {
        SavedMatch saved = blankReceipts(known->int64(0), report, unratedBecause);
        recallReceipts(database, saved);
        return saved;
    }

    SavedMatch saved = blankReceipts(insertMatch(database, match, unratedBecause), report, unratedBecause);
    for (const ReportedPlayer& entrant : report.entrants) {
        insertResult(database, saved.id, entrant, !report.room.empty());
        if (entrant.identity.empty()) {
            continue;
        }
        noteScores(database, report, saved.id, entrant);
        std::vector<Feat>& bests = saved.receipts.at(entrant.identity).newBests;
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
        database.run("UPDATE matches SET unrated_because = NULL WHERE id = ?", saved.id);
    }
    return saved;
}

} // namespace

Result<std::vector<SavedMatch>> ResultStore::saveAll(std::span<const EndedMatch> matches) {
    return m_connection->attempt("write", [&]() -> Result<std::vector<SavedMatch>> {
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
    return m_connection->attempt("read", [&]() -> Result<std::vector<StoredMatch>> {
        std::vector<StoredMatch> matches;
        for (const sql::Row& row : idsThatPass(*m_connection, filter, limit)) {
            matches.push_back(storedMatch(*m_connection, row.int64(0)));
        }
        return matches;
    });
}

Result<std::vector<std::string>> ResultStore::roomKeys(int limit) const {
    return m_connection->attempt("read", [&]() -> Result<std::vector<std::string>> {
        const sql::LongJob job(*m_connection);
        std::vector<std::string> keys;
        for (const sql::Row& row : m_connection->query(
                 "SELECT room_key FROM (SELECT room_key, max(id) AS last FROM matches WHERE room_key IS NOT "
                 "NULL GROUP BY room_key ORDER BY last DESC LIMIT ?) AS newest ORDER BY last",
                 limit)) {
            keys.push_back(row.text(0));
        }
        return keys;
    });
}

} // namespace mazerace::storage
