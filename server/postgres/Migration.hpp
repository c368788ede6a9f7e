// Takes a PostgreSQL database through the steps of storage/Schema.cpp. Its version is in the table mazerace_version.
#pragma once

#include "server/postgres/Connection.hpp"

namespace mazerace::postgres {

/// 0 if it has none of our tables.
int versionOf(Connection& database);

/// All or nothing, and only once however many servers try together. A newer release's database is refused. It is
/// a LongJob.
Result<> migrate(Connection& database, std::span<const std::string_view> steps);

/// Each comes after those that it refers to.
std::vector<std::string> tableNames();

} // namespace mazerace::postgres
