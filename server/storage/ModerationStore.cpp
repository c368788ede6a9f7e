#include "server/storage/ModerationStore.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace mazerace::storage {

namespace {

using community::Act;
using community::Remark;
using community::Visit;

void insertNote(sql::Connection& database, const Act& act) {
    insertAct(database, act);
    if (act.kind == "report" || act.kind == "vote") {
        database.run("DELETE FROM acts WHERE kind = ?1 AND id <= "
                     "(SELECT id FROM acts WHERE kind = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
                     act.kind, ModerationStore::maxComplaints);
    }
}

void insertNote(sql::Connection& database, const Visit& visit) {
    database.run("INSERT INTO visits SELECT coalesce(max(id), 0) + 1, ?, ?, ?, ?, ? FROM visits WHERE TRUE "
                 "ON CONFLICT (identity, name, address) DO UPDATE SET id = excluded.id, at = excluded.at",
                 visit.at, visit.identity, visit.name, foldCase(visit.name), toHex(visit.address));
}

void insertNote(sql::Connection& database, const Remark& remark) {
    database.run("INSERT INTO chat SELECT coalesce(max(id), 0) + 1, ?, ?, ?, ?, ? FROM chat", remark.at,
                 remark.identity, remark.name, remark.room, remark.text);
}

void insertNewNotes(sql::Connection& database, std::span<const NumberedNote> notes) {
    std::map<std::string, std::int64_t> lastOf;
    for (const auto& [series, number, note] : notes) {
        if (!lastOf.contains(series)) {
            lastOf[series] = database.number("SELECT max(number) FROM revisions WHERE topic = 'notes ' || ?", series);
        }
        if (number > lastOf[series]) {
            lastOf[series] = number;
            std::visit([&](const auto& kind) { insertNote(database, kind); }, note);
        }
    }
    for (const auto& [series, last] : lastOf) {
        database.run("INSERT INTO revisions VALUES ('notes ' || ?, ?) "
                     "ON CONFLICT (topic) DO UPDATE SET number = excluded.number",
                     series, last);
    }
}

void pruneNotes(sql::Connection& database, std::int64_t now) {
    for (const char* table : {"visits", "chat"}) {
        const std::string text =
            fmt::format("DELETE FROM {0} WHERE at <= ? OR id <= (SELECT max(id) FROM {0}) - ?", table);
        database.run(text, now - ModerationStore::keptSeconds, ModerationStore::maxKept);
    }
    database.run("DELETE FROM bans WHERE until <= ?", now);
    database.run("DELETE FROM mutes WHERE until <= ?", now);
}

std::vector<NamedPlayer> namedIn(const std::vector<sql::Row>& rows) {
    std::vector<NamedPlayer> players;
    players.reserve(rows.size());
    for (const sql::Row& row : rows) {
        players.push_back({row.text(0), row.text(1)});
    }
    return players;
}

} // namespace

NoteSeries::NoteSeries() : m_name(toHex(io::entropy()).substr(0, 32)) {}

void insertAct(sql::Connection& database, const Act& act) {
    database.run("INSERT INTO acts SELECT coalesce(max(id), 0) + 1, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BIGINT) FROM acts",
                 act.at, act.kind, act.byIdentity, act.byName, act.target, act.name, act.reason, act.until);
}

Result<> ModerationStore::add(std::span<const NumberedNote> notes, std::int64_t now) {
    return m_connection->attempt("write", [&]() -> Result<> {
        sql::Writing writing(*m_connection);
        insertNewNotes(*m_connection, notes);
        pruneNotes(*m_connection, now);
        writing.commit();
        return {};
    });
}

Result<std::vector<Act>> ModerationStore::acts(const std::string& target, bool reports, int limit) const {
    return m_connection->attempt("read", [&]() -> Result<std::vector<Act>> {
        std::vector<Act> acts;
        for (const sql::Row& row :
             m_connection->query("SELECT at, kind, by_identity, by_name, target, name, reason, until FROM acts "
                                 "WHERE ? IN ('', target) AND (kind = 'report') = (? = 1) ORDER BY id DESC LIMIT ?",
                                 target, reports, limit)) {
            acts.push_back({row.int64(0), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), row.text(6),
                            row.optional<std::int64_t>(7)});
        }
        return acts;
    });
}

Result<std::vector<NamedPlayer>> ModerationStore::visitors(const std::string& word,
                                                           const std::optional<IpAddress>& address) const {
    // The first half of an IPv6 address is its network.
    const std::string digits = address ? toHex(*address).substr(0, isV4(*address) ? 32 : 16) : "none";
    return m_connection->attempt("read", [&]() -> Result<std::vector<NamedPlayer>> {
        return namedIn(m_connection->query("SELECT identity, name FROM visits WHERE folded = ?1 OR substr(identity, 1, "
                                           "length(?1)) = ?1 OR substr(address, 1, length(?2)) = ?2 ORDER BY id DESC",
                                           foldCase(word), digits));
    });
}

Result<std::vector<NamedPlayer>> ModerationStore::racers(const std::string& word) const {
    std::string lowered; // As lower() does it, which knows only A to Z.
    std::ranges::transform(word, std::back_inserter(lowered), lowerAscii);
    return m_connection->attempt("read", [&]() -> Result<std::vector<NamedPlayer>> {
        return namedIn(m_connection->query("SELECT identity, name FROM players WHERE lower(name) IN (?1, ?2) OR "
                                           "substr(identity, 1, length(?2)) = ?2",
                                           lowered, foldCase(word)));
    });
}

Result<PlayerTrace> ModerationStore::trace(const std::string& identity) const {
    return m_connection->attempt("read", [&]() -> Result<PlayerTrace> {
        PlayerTrace trace;
        const auto newest = [&](const char* text) { return m_connection->query(text, identity, mostTraced); };
        const auto addName = [&](const std::string& name) {
            if (std::ranges::count(trace.names, name) == 0 && std::ssize(trace.names) < mostTraced) {
                trace.names.push_back(name);
            }
        };
        for (const sql::Row& row :
             newest("SELECT at, name, address FROM visits WHERE identity = ? ORDER BY id DESC LIMIT ?")) {
            Visit& visit = trace.visits.emplace_back(Visit{row.int64(0), identity, row.text(1)});
            Bytes address = fromHex(row.text(2)).value_or(Bytes{});
            address.resize(visit.address.size());
            std::ranges::copy(address, visit.address.begin());
            addName(visit.name);
        }
        for (const sql::Row& row :
             newest("SELECT name FROM results WHERE identity = ? GROUP BY name ORDER BY max(match_id) DESC LIMIT ?")) {
            addName(row.text(0));
        }
        for (const sql::Row& row :
             newest("SELECT at, name, room, text FROM chat WHERE identity = ? ORDER BY id DESC LIMIT ?")) {
            trace.chat.push_back({row.int64(0), identity, row.text(1), row.text(2), row.text(3)});
        }
        return trace;
    });
}

} // namespace mazerace::storage
