// The replays of stored matches, by name: files beside an SQLite database, or a table of a shared one.
#pragma once

#include "server/storage/Sql.hpp"

#include <filesystem>

namespace mazerace::storage {

class StoredReplays {
public:
    StoredReplays() = default;
    virtual ~StoredReplays() = default;
    StoredReplays(const StoredReplays&) = delete;
    StoredReplays& operator=(const StoredReplays&) = delete;

    virtual Result<bool> has(const std::string& name) const = 0;
    /// Empty if there is none.
    virtual Result<std::optional<std::string>> read(const std::string& name) const = 0;
    /// In one step, in place of any that is there.
    virtual Result<> write(const std::string& name, ByteView content) = 0;
    virtual Result<> remove(const std::string& name) = 0;
};

/// Only a name that isReplayName() is ever found.
class ReplayFiles final : public StoredReplays {
public:
    explicit ReplayFiles(const std::filesystem::path& dataFolder);

    Result<bool> has(const std::string& name) const override;
    Result<std::optional<std::string>> read(const std::string& name) const override;
    Result<> write(const std::string& name, ByteView content) override;
    Result<> remove(const std::string& name) override;

private:
    std::filesystem::path m_folder;
};

class ReplayTable final : public StoredReplays {
public:
    explicit ReplayTable(sql::Connection& connection) : m_connection(&connection) {}

    Result<bool> has(const std::string& name) const override;
    Result<std::optional<std::string>> read(const std::string& name) const override;
    Result<> write(const std::string& name, ByteView content) override;
    Result<> remove(const std::string& name) override;

    /// If they take more than `spaceBytes`, removes the surplusReplays().
    Result<> makeRoom(std::uintmax_t spaceBytes, std::int64_t now);

private:
    sql::Connection* m_connection;
};

} // namespace mazerace::storage
