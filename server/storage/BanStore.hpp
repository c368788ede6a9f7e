// The bans in the database, or the mutes.
#pragma once

#include "server/community/Moderation.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {

using community::Ban;

class BanStore {
public:
    BanStore(sql::Connection& connection, const char* table) : m_connection(&connection), m_table(table) {}

    /// Those that have run out may still be among them.
    Result<std::vector<Ban>> all() const;
    Result<> add(const Ban& ban);

    /// False if there was no such ban.
    Result<bool> remove(const Ban::Target& target);

    /// It changes whenever a ban or a mute does, so that the servers of a fleet have little to ask for.
    Result<std::int64_t> revision() const;

private:
    sql::Connection* m_connection;
    const char* m_table;
};

/// For a transaction that changes either table by itself.
void reviseSanctions(sql::Connection& database);

} // namespace mazerace::storage
