// The stores' values, to and from PostgreSQL's binary form, in which a rating loses no digit and a replay does not
// grow.
#pragma once

#include "server/storage/Sql.hpp"

#include <libpq-fe.h>

namespace mazerace::postgres {

class Parameters {
public:
    explicit Parameters(std::span<const storage::sql::Value> values);

    std::size_t bytes() const;
    /// As PQsendQueryParams().
    int send(PGconn* handle, const std::string& text) const;

private:
    std::vector<Oid> m_types;
    std::vector<std::string> m_contents;
};

storage::sql::Row rowOf(const PGresult& answer, int row);

} // namespace mazerace::postgres
