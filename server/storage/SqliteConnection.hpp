#pragma once

#include "server/storage/Sql.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>

namespace mazerace::storage {

class SqliteConnection final : public sql::Connection {
public:
    /// The flags are SQLite::OPEN_READONLY or the like.
    SqliteConnection(const std::filesystem::path& file, int flags);

    std::string name() const override { return m_database.getFilename(); }
    int execute(const std::string& text, std::span<const sql::Value> values, const RowTaker& take) override;
    void begin(Access access) override;
    void commit() override { m_database.exec("COMMIT"); }
    void rollBack() noexcept override { m_database.tryExec("ROLLBACK"); }

    /// For what only SQLite does.
    SQLite::Database& sqlite() { return m_database; }

private:
    SQLite::Database m_database;
};

} // namespace mazerace::storage
