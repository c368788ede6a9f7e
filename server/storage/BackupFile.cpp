#include "server/storage/BackupFile.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Hash.hpp"
#include "server/storage/Schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace mazerace::storage {
namespace {

using BackedUpKey = std::optional<std::string>;

/// Of every value. SQLite's own check sees only the structure, and would pass a changed name or rating.
std::string checksumOf(const SQLite::Database& database, const std::string& keyText) {
    Hasher hasher("mazerace backup");
    hasher.add(keyText);
    SQLite::Statement table(database,
                            "SELECT printf('SELECT * FROM \"%w\" NOT INDEXED', name) FROM sqlite_schema "
                            "WHERE type = 'table' AND name != 'backup' AND name NOT LIKE 'sqlite%' ORDER BY name");
    while (table.executeStep()) {
        for (SQLite::Statement row(database, table.getColumn(0).getText()); row.executeStep();) {
            for (int index = 0; index < row.getColumnCount(); ++index) {
                const SQLite::Column value = row.getColumn(index);
                // Releases of SQLite differ in how they print a fraction.
                hasher.add(value.isFloat() ? fmt::format("{:.17g}", value.getDouble()) : value.getString());
            }
        }
    }
    return toHex(hasher.digest());
}

tl::unexpected<Error> newerBackup(int found, int known) {
    return failure(
        fmt::format("it is from a newer Mazerace: its version is {}, and this one knows up to {}", found, known));
}

Result<BackedUpKey> verifyBackup(SQLite::Database& database) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (database.execAndGet("PRAGMA application_id").getInt() != applicationId || version < 1) {
        return failure("it is not a Mazerace backup or database");
    }
    if (version > std::ssize(migrations())) {
        return newerBackup(version, static_cast<int>(migrations().size()));
    }
    if (std::filesystem::file_size(database.getFilename()) % database.execAndGet("PRAGMA page_size").getUInt() != 0) {
        return failure("it is damaged: it has been cut short or added to");
    }
    if (const std::string verdict = database.execAndGet("PRAGMA integrity_check(1)").getString(); verdict != "ok") {
        return failure("it is damaged: " + verdict);
    }
    if (!database.tableExists("backup")) {
        return std::nullopt;
    }
    if (const int format = database.execAndGet("SELECT version FROM backup").getInt(); format > backupVersion) {
        return newerBackup(format, backupVersion);
    }
    std::string keyText = database.execAndGet("SELECT server_key FROM backup").getString();
    if (database.execAndGet("SELECT checksum FROM backup").getString() != checksumOf(database, keyText)) {
        return failure("it is damaged: its checksum does not match");
    }
    return keyText;
}

template <typename Body>
Result<BackedUpKey> withBackup(const std::filesystem::path& copy, const Body& body) {
    try {
        SQLite::Database database(copy.string(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA temp_store = MEMORY; PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON");
        return body(database);
    } catch (const SQLite::Exception& error) {
        const bool diskFailed = error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR;
        return failure(fmt::format("{}: {}", diskFailed ? "it cannot be checked" : "it is damaged", error.what()));
    }
}

} // namespace

Result<> packBackup(const std::filesystem::path& copy, const std::string& keyText) {
    const auto addKey = [&](SQLite::Database& database) -> Result<BackedUpKey> {
        database.exec("DROP TABLE IF EXISTS backup; "
                      "CREATE TABLE backup (version INTEGER, server_key TEXT, checksum TEXT) STRICT");
        SQLite::Statement insert(database, "INSERT INTO backup VALUES (?, ?, ?)");
        SQLite::bind(insert, backupVersion, keyText, checksumOf(database, keyText));
        insert.exec();
        return keyText;
    };
    return withBackup(copy, addKey)
        .and_then([&](const BackedUpKey&) { return withBackup(copy, verifyBackup); })
        .map([](const BackedUpKey&) {});
}

Result<BackedUpKey> unpackBackup(const std::filesystem::path& copy) {
    return withBackup(copy, [](SQLite::Database& database) {
        Result<BackedUpKey> key = verifyBackup(database);
        if (key) {
            database.exec("DROP TABLE IF EXISTS backup");
        }
        return key;
    });
}

} // namespace mazerace::storage
