// Cups, into the database and out of it. A server numbers its own, without asking. Where several share the database, a
// cup therefore has an id there that may differ from its number.
#pragma once

#include "server/community/Cup.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {

struct PublicCup {
    community::Cup cup;
    std::map<std::string, std::string> playerIds; ///< By identity, for those entrants who have raced in public.
};

class CupStore {
public:
    /// `server` tells those servers apart.
    CupStore(sql::Connection& connection, std::string server)
        : m_connection(&connection), m_server(std::move(server)) {}

    /// In place of this server's cup of that number. Gives its id.
    Result<std::int64_t> save(const community::Cup& cup);
    /// Under its number.
    Result<std::optional<community::Cup>> newestOwn() const;
    /// Every server's, under their ids. Newest first, starting below the id `before` if there is one.
    Result<std::vector<community::Cup>> list(std::optional<std::int64_t> before, int limit) const;
    Result<std::vector<PublicCup>> listForPublic(std::optional<std::int64_t> before, int limit) const;
    /// For a draw. Those who have no rating are left out.
    Result<std::map<std::string, int>> ratings(const std::string& mode, std::span<const std::string> identities) const;

private:
    sql::Connection* m_connection;
    std::string m_server;
};

} // namespace mazerace::storage
