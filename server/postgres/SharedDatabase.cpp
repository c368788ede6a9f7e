#include "server/postgres/SharedDatabase.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "server/postgres/Migration.hpp"
#include "server/storage/DataFolder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazerace::postgres {
namespace {

namespace fs = std::filesystem;

std::string newServerId() {
    const Digest chance = io::entropy();
    return toHex(ByteView(chance).first(8));
}

/// Gives the server's id, which is `id` unless the folder has one already.
Result<std::string> markAsShared(const fs::path& folder, const std::string& id) {
    constexpr std::size_t maxBytes = 256;
    return io::readOrCreateFile(folder / storage::sharedMarkerFileName, maxBytes, id + '\n', io::Access::Shared)
        .map([](const std::string& text) { return cleanText(text, maxBytes); });
}

void copyTable(sql::Connection& from, sql::Connection& to, const std::string& table) {
    constexpr std::size_t rowsAtOnce = 500;
    std::vector<std::string> rows;
    std::vector<sql::Value> values;
    const auto insert = [&] {
        to.queryWith(fmt::format("INSERT INTO {} VALUES {}", table, fmt::join(rows, ", ")), values);
        rows.clear();
        values.clear();
    };
    from.execute("SELECT * FROM " + table, {}, [&](sql::Row row) {
        rows.push_back(sql::placeholders(row.values.size()));
        std::ranges::move(row.values, std::back_inserter(values));
        if (rows.size() == rowsAtOnce) {
            insert();
        }
    });
    if (!rows.empty()) {
        insert();
    }
    to.run("ANALYZE " + table); // Or the next table's checks of its keys could scan this one.
}

Result<Copied> copyAll(const storage::Database& source, Connection& target, const std::string& serverId) {
    sql::Writing writing(target);
    for (const std::string& table : tableNames()) {
        if (target.find(fmt::format("SELECT 1 FROM {} LIMIT 1", table))) {
            return failure(
                fmt::format("{} is in use already: its table {} has rows. Copy into a new one", target.name(), table));
        }
    }
    for (const std::string& table : tableNames()) {
        copyTable(source.connection(), target, table);
    }
    target.run("UPDATE cups SET server = ?", serverId);
    storage::reviseSanctions(target); // For a server that is running already.

    Copied copied{target.number("SELECT count(*) FROM matches")};
    storage::ReplayTable replays(target);
    for (const sql::Row& row : target.query("SELECT replay FROM matches WHERE replay IS NOT NULL")) {
        const std::string name = row.text(0);
        const Result<> written = source.replays().read(name).and_then([&](const std::optional<std::string>& content) {
            return content ? replays.write(name, asBytes(*content)).map([&] { ++copied.replays; }) : Result<>{};
        });
        if (!written) {
            return tl::make_unexpected(written.error());
        }
    }
    writing.commit();
    return copied;
}

} // namespace

Result<storage::Database> open(const fs::path& folder, const std::string& url,
                               std::span<const std::string_view> steps) {
    const bool usedBefore = storage::usesSharedDatabase(folder);
    if (!usedBefore && storage::hadDatabase(folder)) {
        return failure(
            fmt::format("{} has results in SQLite. Take them along with mazerace-server copy-database; or, to "
                        "start without them, move {}* and {} out of that folder",
                        folder.string(), storage::databaseFileName, storage::markerFileName));
    }
    auto connection = std::make_unique<Connection>(url);
    const auto prepare = [&]() -> Result<> {
        const sql::LongJob job(*connection); // The URL may have many hosts to try.
        if (usedBefore && versionOf(*connection) == 0) {
            return failure(
                fmt::format("{} has no results, though this server has stored some in one. Check --database, "
                            "or restore a dump; or, to start afresh, remove {}",
                            connection->name(), (folder / storage::sharedMarkerFileName).string()));
        }
        return migrate(*connection, steps);
    };
    return connection->attempt("open", prepare)
        .and_then([&] { return markAsShared(folder, newServerId()); })
        .map([&](const std::string& id) { return storage::Database(std::move(connection), folder, id); });
}

Result<Copied> copyFrom(const fs::path& folder, const std::string& url) {
    const std::string id = newServerId();
    Connection target(url);
    const sql::LongJob job(target);
    // The target first, so that a wrong URL leaves SQLite's file as an older release can still open it.
    return target
        .attempt("copy to",
                 [&] {
                     return migrate(target, storage::migrations())
                         .and_then([&] { return storage::Database::open(folder); })
                         .and_then([&](const storage::Database& source) { return copyAll(source, target, id); });
                 })
        .and_then([&](const Copied& copied) {
            return markAsShared(folder, id).map([&](const std::string&) { return copied; });
        });
}

} // namespace mazerace::postgres
