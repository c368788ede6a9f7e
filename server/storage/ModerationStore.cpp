#include "server/storage/ModerationStore.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {

namespace {

using community::Act;
using community::Remark;
using community::Visit;

void insertNote(SQLite::Database& database, const Act& act) {
    sql::run(database, "INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", act.at, act.kind, act.byIdentity,
             act.byName, act.target, act.name, act.reason, act.until);
    if (act.kind == "report" || act.kind == "vote") {
        sql::run(database,
                 "DELETE FROM acts WHERE kind = ?1 AND id <= "
                 "(SELECT id FROM acts WHERE kind = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
                 act.kind, ModerationStore::maxComplaints);
    }
}

void insertNote(SQLite::Database& database, const Visit& visit) {
    sql::run(database, "INSERT OR REPLACE INTO visits VALUES (NULL, ?, ?, ?, ?, ?)", visit.at, visit.identity,
             visit.name, foldCase(visit.name), toHex(visit.address));
}

void insertNote(SQLite::Database& database, const Remark& remark) {
    sql::run(database, "INSERT INTO chat VALUES (NULL, ?, ?, ?, ?, ?)", remark.at, remark.identity, remark.name,
             remark.room, remark.text);
}

void pruneNotes(SQLite::Database& database, std::int64_t now) {
    for (const char* table : {"visits", "chat"}) {
        const std::string text =
            fmt::format("DELETE FROM {0} WHERE at <= ? OR id <= (SELECT max(id) FROM {0}) - ?", table);
        sql::run(database, text, now - ModerationStore::keptSeconds, ModerationStore::maxKept);
    }
    sql::run(database, "DELETE FROM bans WHERE until <= ?", now);
    sql::run(database, "DELETE FROM mutes WHERE until <= ?", now);
}

std::vector<NamedPlayer> namedIn(SQLite::Statement row) {
    std::vector<NamedPlayer> players;
    while (row.executeStep()) {
        players.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
    }
    return players;
}

} // namespace

Result<> ModerationStore::add(std::span<const community::Note> notes, std::int64_t now) {
    return sql::attempt("write", m_connection->getFilename(), [&]() -> Result<> {
        sql::Writing writing(*m_connection);
        for (const community::Note& note : notes) {
            std::visit([&](const auto& kind) { insertNote(*m_connection, kind); }, note);
        }
        pruneNotes(*m_connection, now);
        writing.commit();
        return {};
    });
}

Result<std::vector<Act>> ModerationStore::acts(const std::string& target, bool reports, int limit) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<Act>> {
        std::vector<Act> acts;
        auto row = sql::query(*m_connection,
                              "SELECT at, kind, by_identity, by_name, target, name, reason, until FROM acts "
                              "WHERE ? IN ('', target) AND (kind = 'report') = ? ORDER BY id DESC LIMIT ?",
                              target, reports, limit);
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        while (row.executeStep()) {
            acts.push_back({row.getColumn(0).getInt64(), text(1), text(2), text(3), text(4), text(5), text(6),
                            sql::optionalInt64(row.getColumn(7))});
        }
        return acts;
    });
}

Result<std::vector<NamedPlayer>> ModerationStore::visitors(const std::string& word,
                                                           const std::optional<IpAddress>& address) const {
    // The first half of an IPv6 address is its network.
    const std::string digits = address ? toHex(*address).substr(0, isV4(*address) ? 32 : 16) : "none";
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<NamedPlayer>> {
        return namedIn(sql::query(*m_connection,
                                  "SELECT identity, name FROM visits WHERE folded = ?1 OR substr(identity, 1, "
                                  "length(?1)) = ?1 OR substr(address, 1, length(?2)) = ?2 ORDER BY id DESC",
                                  foldCase(word), digits));
    });
}

Result<std::vector<NamedPlayer>> ModerationStore::racers(const std::string& word) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<NamedPlayer>> {
        return namedIn(sql::query(*m_connection,
                                  "SELECT identity, name FROM players WHERE lower(name) IN (lower(?1), ?2) OR "
                                  "substr(identity, 1, length(?2)) = ?2",
                                  word, foldCase(word)));
    });
}

Result<PlayerTrace> ModerationStore::trace(const std::string& identity) const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<PlayerTrace> {
        PlayerTrace trace;
        const auto newest = [&](const char* text) { return sql::query(*m_connection, text, identity, mostTraced); };
        const auto addName = [&](const std::string& name) {
            if (std::ranges::count(trace.names, name) == 0 && std::ssize(trace.names) < mostTraced) {
                trace.names.push_back(name);
            }
        };
        for (auto row = newest("SELECT at, name, address FROM visits WHERE identity = ? ORDER BY id DESC LIMIT ?");
             row.executeStep();) {
            Visit& visit =
                trace.visits.emplace_back(Visit{row.getColumn(0).getInt64(), identity, row.getColumn(1).getString()});
            Bytes address = fromHex(row.getColumn(2).getString()).value_or(Bytes{});
            address.resize(visit.address.size());
            std::ranges::copy(address, visit.address.begin());
            addName(visit.name);
        }
        for (auto row = newest(
                 "SELECT name FROM results WHERE identity = ? GROUP BY name ORDER BY max(match_id) DESC LIMIT ?");
             row.executeStep();) {
            addName(row.getColumn(0).getString());
        }
        for (auto row = newest("SELECT at, name, room, text FROM chat WHERE identity = ? ORDER BY id DESC LIMIT ?");
             row.executeStep();) {
            trace.chat.push_back({row.getColumn(0).getInt64(), identity, row.getColumn(1).getString(),
                                  row.getColumn(2).getString(), row.getColumn(3).getString()});
        }
        return trace;
    });
}

} // namespace mazerace::storage
