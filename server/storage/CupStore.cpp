#include "server/storage/CupStore.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::storage {

namespace {

using community::Cup;
using community::Heat;

/// The last value stands for a word that it does not know.
template <typename Enum>
Enum valueNamed(const std::string& name) {
    int value = 0;
    while (value < static_cast<int>(lastOf(Enum{})) && protocol::nameOf(static_cast<Enum>(value)) != name) {
        ++value;
    }
    return static_cast<Enum>(value);
}

void insertRounds(sql::Connection& database, std::int64_t id, const Cup& cup) {
    for (int round = 0; const auto& [heats, mazeSeed] : cup.rounds) {
        for (int number = 0; const Heat& heat : heats) {
            for (int position = 0; const Heat::Place& own : heat.places) {
                database.run("INSERT INTO cup_places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, round, number,
                             position++, heat.room, mazeSeed, own.seed, std::string(protocol::nameOf(own.outcome)),
                             own.place, own.points);
            }
            ++number;
        }
        ++round;
    }
}

void readEntrants(sql::Connection& database, Cup& cup) {
    for (const sql::Row& row : database.query(
             "SELECT identity, name, bot, rating FROM cup_entrants WHERE cup_id = ? ORDER BY seed", cup.id)) {
        cup.entrants.push_back({row.text(0), row.text(1), row.flag(2), row.optional(3)});
    }
}

void readRounds(sql::Connection& database, Cup& cup) {
    for (const sql::Row& row : database.query(
             "SELECT heat, position, room, maze_seed, seed, outcome, place, points, (SELECT id FROM matches "
             "WHERE position = 0 AND maze_seed != '' AND room = own.room AND seed = maze_seed ORDER BY id DESC "
             "LIMIT 1) "
             "FROM cup_places AS own WHERE cup_id = ? ORDER BY round, heat, position",
             cup.id)) {
        const bool newHeat = row.integer(1) == 0 || cup.rounds.empty();
        if (cup.rounds.empty() || (newHeat && row.integer(0) == 0)) {
            cup.rounds.push_back({{}, row.text(3)});
        }
        std::vector<Heat>& heats = cup.rounds.back().heats;
        if (newHeat) {
            heats.push_back({row.text(2), {}, row.optional<std::int64_t>(8)});
        }
        heats.back().places.push_back(
            {row.integer(4), valueNamed<community::CupOutcome>(row.text(5)), row.integer(6), row.integer(7)});
    }
}

std::map<std::string, std::string> playerIdsIn(sql::Connection& database, const Cup& cup) {
    std::map<std::string, std::string> ids;
    for (const sql::Row& row :
         database.query("SELECT identity, public_id FROM cup_entrants JOIN players USING (identity) "
                        "WHERE cup_id = ? AND listed = 1",
                        cup.id)) {
        ids[row.text(0)] = row.text(1);
    }
    return ids;
}

/// `shownId` is the column for each Cup's id, and `choice` the rest of the query.
template <typename... Values>
Result<std::vector<Cup>> readCups(sql::Connection& database, const char* shownId, const char* choice,
                                  const Values&... values) {
    return database.attempt("read", [&]() -> Result<std::vector<Cup>> {
        std::vector<Cup> cups;
        const sql::Reading reading(database);
        for (const sql::Row& row : database.query(
                 fmt::format(
                     "SELECT id, name, options, heat_size, advance, check_in, stage, starts_at, changed_at, note, {} "
                     "FROM cups {}",
                     shownId, choice),
                 values...)) {
            const Result<MatchOptions> match = protocol::decodeOptions(fromHex(row.text(2)).value_or(Bytes{}));
            if (!match || findMode(match->mode) == nullptr) {
                return failure(fmt::format("{} has a cup whose options cannot be read", database.name()));
            }
            Cup& cup = cups.emplace_back(Cup{row.int64(0),
                                             {row.text(1), *match, row.integer(3), row.integer(4), row.integer(5)},
                                             valueNamed<community::CupStage>(row.text(6)),
                                             row.int64(7),
                                             row.int64(8),
                                             row.text(9)});
            readEntrants(database, cup);
            readRounds(database, cup);
            cup.id = row.int64(10);
        }
        return cups;
    });
}

} // namespace

Result<std::int64_t> CupStore::save(const Cup& cup) {
    sql::Connection& database = *m_connection;
    return database.attempt("write", [&]() -> Result<std::int64_t> {
        const community::CupRules& rules = cup.rules;
        sql::Writing writing(database);
        // The number alone would do, were no data folder ever copied for a second server.
        const auto known =
            database.find("SELECT id FROM cups WHERE server = ? AND number = ? AND starts_at = ? AND name = ?",
                          m_server, cup.id, cup.startsAt, rules.name);
        const std::int64_t id =
            known ? known->int64(0) : std::max(cup.id, database.number("SELECT max(id) FROM cups") + 1);
        database.run("DELETE FROM cup_places WHERE cup_id = ?", id);
        database.run("DELETE FROM cup_entrants WHERE cup_id = ?", id);
        database.run("DELETE FROM cups WHERE id = ?", id);
        database.run("INSERT INTO cups VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, rules.name,
                     std::string(protocol::nameOf(cup.stage)), cup.startsAt, cup.changedAt, cup.note, rules.heatSize,
                     rules.advance, rules.checkInSeconds, toHex(protocol::encodeOptions(rules.match)), m_server,
                     cup.id);
        for (int seed = 0; const community::Entrant& entrant : cup.entrants) {
            database.run("INSERT INTO cup_entrants VALUES (?, ?, ?, ?, ?, ?)", id, ++seed, entrant.identity,
                         entrant.name, entrant.bot, entrant.rating);
        }
        insertRounds(database, id, cup);
        writing.commit();
        return id;
    });
}

Result<std::optional<Cup>> CupStore::newestOwn() const {
    return readCups(*m_connection, "number", "WHERE server = ? ORDER BY number DESC LIMIT 1", m_server)
        .map([](const std::vector<Cup>& cups) { return cups.empty() ? std::nullopt : std::optional(cups.front()); });
}

Result<std::vector<Cup>> CupStore::list(std::optional<std::int64_t> before, int limit) const {
    return readCups(*m_connection, "id", "WHERE id < ? ORDER BY id DESC LIMIT ?",
                    before.value_or(std::numeric_limits<std::int64_t>::max()), limit);
}

Result<std::vector<PublicCup>> CupStore::listForPublic(std::optional<std::int64_t> before, int limit) const {
    return m_connection->attempt("read", [&] {
        return list(before, limit).map([&](const std::vector<Cup>& cups) {
            std::vector<PublicCup> shown;
            shown.reserve(cups.size());
            for (const Cup& cup : cups) {
                shown.push_back({cup, playerIdsIn(*m_connection, cup)});
            }
            return shown;
        });
    });
}

Result<std::map<std::string, int>> CupStore::ratings(const std::string& mode,
                                                     std::span<const std::string> identities) const {
    return m_connection->attempt("read", [&]() -> Result<std::map<std::string, int>> {
        std::map<std::string, int> ratings;
        for (const std::string& identity : identities) {
            if (const auto row =
                    m_connection->find("SELECT rating FROM ratings WHERE identity = ? AND mode = ?", identity, mode)) {
                ratings[identity] = static_cast<int>(std::lround(row->real(0)));
            }
        }
        return ratings;
    });
}

} // namespace mazerace::storage
