#include "server/storage/StoredReplays.hpp"

#include "common/io/files/Files.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/storage/RecordStore.hpp"
#include "server/storage/ReplayStore.hpp"

#include <fmt/core.h>

namespace mazerace::storage {

ReplayFiles::ReplayFiles(const std::filesystem::path& dataFolder) : m_folder(replayFolder(dataFolder)) {}

Result<bool> ReplayFiles::has(const std::string& name) const {
    std::error_code ignored;
    return isReplayName(name) && is_regular_file(m_folder / name, ignored);
}

Result<std::optional<std::string>> ReplayFiles::read(const std::string& name) const {
    return isReplayName(name) ? io::readFileIfPresent(m_folder / name, replay::maxFileBytes) : std::nullopt;
}

Result<> ReplayFiles::write(const std::string& name, ByteView content) {
    return io::writeFile(m_folder / name, asText(content), io::Access::OwnerOnly);
}

Result<> ReplayFiles::remove(const std::string& name) {
    std::error_code error;
    std::filesystem::remove(m_folder / name, error);
    return error ? failure(fmt::format("cannot remove {}: {}", (m_folder / name).string(), error.message()))
                 : Result<>{};
}

Result<bool> ReplayTable::has(const std::string& name) const {
    return m_connection->attempt("read", [&]() -> Result<bool> {
        return m_connection->find("SELECT 1 FROM replays WHERE name = ?", name).has_value();
    });
}

Result<std::optional<std::string>> ReplayTable::read(const std::string& name) const {
    return m_connection->attempt("read", [&]() -> Result<std::optional<std::string>> {
        const auto row = m_connection->find("SELECT content FROM replays WHERE name = ?", name);
        return row ? std::optional(row->text(0)) : std::nullopt;
    });
}

// No transaction, so that the other servers' results do not wait for these bytes.
Result<> ReplayTable::write(const std::string& name, ByteView content) {
    return m_connection->attempt("write", [&]() -> Result<> {
        m_connection->run("INSERT INTO replays VALUES (?, ?) "
                          "ON CONFLICT (name) DO UPDATE SET content = excluded.content",
                          name, Bytes(content.begin(), content.end()));
        return {};
    });
}

Result<> ReplayTable::remove(const std::string& name) {
    return m_connection->attempt("write", [&]() -> Result<> {
        m_connection->run("DELETE FROM replays WHERE name = ?", name);
        return {};
    });
}

Result<> ReplayTable::makeRoom(std::uintmax_t spaceBytes, std::int64_t now) {
    sql::Connection& database = *m_connection;
    return database.attempt("write", [&]() -> Result<> {
        const std::int64_t taken = database.number("SELECT CAST(sum(length(content)) AS BIGINT) FROM replays");
        if (std::cmp_less_equal(taken, spaceBytes)) {
            return {};
        }
        ReplaySizes sizes;
        for (const sql::Row& row : database.query("SELECT name, length(content) FROM replays")) {
            sizes[row.text(0)] = static_cast<std::uintmax_t>(row.int64(1));
        }
        return RecordStore(database).preciousReplays(now).map([&](const std::set<std::string>& precious) {
            for (const std::string& name : surplusReplays(sizes, spaceBytes, precious)) {
                database.run("DELETE FROM replays WHERE name = ?", name);
            }
        });
    });
}

} // namespace mazerace::storage
