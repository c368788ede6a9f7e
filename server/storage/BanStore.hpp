// The bans in the database, or the mutes.
#pragma once

#include "common/base/Result.hpp"
#include "server/community/Moderation.hpp"

namespace SQLite {
class Database;
}

namespace mazerace::storage {

using community::Ban;

class BanStore {
public:
    BanStore(SQLite::Database& connection, const char* table) : m_connection(&connection), m_table(table) {}

    /// Those that have run out may still be among them.
    Result<std::vector<Ban>> all() const;
    Result<> add(const Ban& ban);

    /// False if there was no such ban.
    Result<bool> remove(const Ban::Target& target);

private:
    SQLite::Database* m_connection;
    const char* m_table;
};

} // namespace mazerace::storage
