// The bans in the database.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"

#include <variant>
#include <vector>

namespace SQLite {
class Database;
}

namespace mazerace::storage {

struct Ban {
    std::variant<std::string, IpAddress> target; ///< An identity's fingerprint, or the networkOf() an address.
    std::string name;                            ///< Who it was, for the host's memory.
    std::string reason;
    std::int64_t since = 0; ///< Unix time.
};

class BanStore {
public:
    explicit BanStore(SQLite::Database& connection) : m_connection(&connection) {}

    Result<std::vector<Ban>> all() const;
    Result<> add(const Ban& ban);

    /// False if there was no such ban.
    Result<bool> remove(const decltype(Ban::target)& target);

private:
    SQLite::Database* m_connection;
};

} // namespace mazerace::storage
