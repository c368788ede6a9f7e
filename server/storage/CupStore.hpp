// Cups, into the database and out of it.
#pragma once

#include "server/community/Cup.hpp"

namespace SQLite {
class Database;
}

namespace mazerace::storage {

struct PublicCup {
    community::Cup cup;
    std::map<std::string, std::string> playerIds; ///< By identity, for those entrants who have raced in public.
};

class CupStore {
public:
    explicit CupStore(SQLite::Database& connection) : m_connection(&connection) {}

    /// In place of what was there under its id.
    Result<> save(const community::Cup& cup);
    /// Newest first, starting below the id `before` if there is one.
    Result<std::vector<community::Cup>> list(std::optional<std::int64_t> before, int limit) const;
    Result<std::vector<PublicCup>> listForPublic(std::optional<std::int64_t> before, int limit) const;
    /// For a draw. Those who have no rating are left out.
    Result<std::map<std::string, int>> ratings(const std::string& mode, std::span<const std::string> identities) const;

private:
    SQLite::Database* m_connection;
};

} // namespace mazerace::storage
