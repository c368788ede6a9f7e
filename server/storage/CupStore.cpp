#include "server/storage/CupStore.hpp"

#include "server/storage/Sql.hpp"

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

void insertRounds(SQLite::Database& database, const Cup& cup) {
    for (int round = 0; const auto& [heats, mazeSeed] : cup.rounds) {
        for (int number = 0; const Heat& heat : heats) {
            for (int position = 0; const Heat::Place& own : heat.places) {
                sql::run(database, "INSERT INTO cup_places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", cup.id, round,
                         number, position++, heat.room, mazeSeed, own.seed, std::string(protocol::nameOf(own.outcome)),
                         own.place, own.points);
            }
            ++number;
        }
        ++round;
    }
}

void readEntrants(const SQLite::Database& database, Cup& cup) {
    auto row = sql::query(
        database, "SELECT identity, name, bot, rating FROM cup_entrants WHERE cup_id = ? ORDER BY seed", cup.id);
    while (row.executeStep()) {
        cup.entrants.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(),
                                row.getColumn(2).getInt() != 0, sql::optionalInt(row.getColumn(3))});
    }
}

void readRounds(const SQLite::Database& database, Cup& cup) {
    auto row =
        sql::query(database,
                   "SELECT heat, position, room, maze_seed, seed, outcome, place, points, (SELECT id FROM matches "
                   "WHERE position = 0 AND maze_seed != '' AND room = own.room AND seed = maze_seed ORDER BY id DESC) "
                   "FROM cup_places AS own WHERE cup_id = ? ORDER BY round, heat, position",
                   cup.id);
    while (row.executeStep()) {
        const bool newHeat = row.getColumn(1).getInt() == 0 || cup.rounds.empty();
        if (cup.rounds.empty() || (newHeat && row.getColumn(0).getInt() == 0)) {
            cup.rounds.push_back({{}, row.getColumn(3).getString()});
        }
        std::vector<Heat>& heats = cup.rounds.back().heats;
        if (newHeat) {
            heats.push_back({row.getColumn(2).getString(), {}, sql::optionalInt64(row.getColumn(8))});
        }
        heats.back().places.push_back({row.getColumn(4).getInt(),
                                       valueNamed<community::CupOutcome>(row.getColumn(5).getString()),
                                       row.getColumn(6).getInt(), row.getColumn(7).getInt()});
    }
}

std::map<std::string, std::string> playerIdsIn(const SQLite::Database& database, const Cup& cup) {
    std::map<std::string, std::string> ids;
    auto row = sql::query(database,
                          "SELECT identity, public_id FROM cup_entrants JOIN players USING (identity) "
                          "WHERE cup_id = ? AND listed = 1",
                          cup.id);
    while (row.executeStep()) {
        ids[row.getColumn(0).getString()] = row.getColumn(1).getString();
    }
    return ids;
}

} // namespace

Result<> CupStore::save(const Cup& cup) {
    SQLite::Database& database = *m_connection;
    return sql::attempt("write", database.getFilename(), [&]() -> Result<> {
        const community::CupRules& rules = cup.rules;
        sql::Writing writing(database);
        sql::run(database, "DELETE FROM cup_places WHERE cup_id = ?", cup.id);
        sql::run(database, "DELETE FROM cup_entrants WHERE cup_id = ?", cup.id);
        sql::run(database, "INSERT OR REPLACE INTO cups VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", cup.id, rules.name,
                 std::string(protocol::nameOf(cup.stage)), cup.startsAt, cup.changedAt, cup.note, rules.heatSize,
                 rules.advance, rules.checkInSeconds, toHex(protocol::encodeOptions(rules.match)));
        for (int seed = 0; const community::Entrant& entrant : cup.entrants) {
            sql::run(database, "INSERT INTO cup_entrants VALUES (?, ?, ?, ?, ?, ?)", cup.id, ++seed, entrant.identity,
                     entrant.name, entrant.bot, entrant.rating);
        }
        insertRounds(database, cup);
        writing.commit();
        return {};
    });
}

Result<std::vector<Cup>> CupStore::list(std::optional<std::int64_t> before, int limit) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<Cup>> {
        std::vector<Cup> cups;
        // While this statement is open, the others see the same moment.
        auto row =
            sql::query(*m_connection,
                       "SELECT id, name, options, heat_size, advance, check_in, stage, starts_at, changed_at, note "
                       "FROM cups WHERE id < ? ORDER BY id DESC LIMIT ?",
                       before.value_or(std::numeric_limits<std::int64_t>::max()), limit);
        while (row.executeStep()) {
            const Result<MatchOptions> match =
                protocol::decodeOptions(fromHex(row.getColumn(2).getString()).value_or(Bytes{}));
            if (!match || findMode(match->mode) == nullptr) {
                return failure(fmt::format("{} has a cup whose options cannot be read", m_connection->getFilename()));
            }
            Cup& cup = cups.emplace_back(Cup{row.getColumn(0).getInt64(),
                                             {row.getColumn(1).getString(), *match, row.getColumn(3).getInt(),
                                              row.getColumn(4).getInt(), row.getColumn(5).getInt()},
                                             valueNamed<community::CupStage>(row.getColumn(6).getString()),
                                             row.getColumn(7).getInt64(),
                                             row.getColumn(8).getInt64(),
                                             row.getColumn(9).getString()});
            readEntrants(*m_connection, cup);
            readRounds(*m_connection, cup);
        }
        return cups;
    });
}

Result<std::vector<PublicCup>> CupStore::listForPublic(std::optional<std::int64_t> before, int limit) const {
    return sql::attempt("read", m_connection->getFilename(), [&] {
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
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::map<std::string, int>> {
        std::map<std::string, int> ratings;
        for (const std::string& identity : identities) {
            auto row = sql::query(*m_connection, "SELECT round(rating) FROM ratings WHERE identity = ? AND mode = ?",
                                  identity, mode);
            if (row.executeStep()) {
                ratings[identity] = row.getColumn(0).getInt();
            }
        }
        return ratings;
    });
}

} // namespace mazerace::storage
