// A PostgreSQL database that any number of servers share. Each keeps a data folder, whose marker file says that its
// results are here. So no start, with or without --database, quietly leaves them behind.
#pragma once

#include "server/storage/Database.hpp"
#include "server/storage/Schema.hpp"

namespace mazerace::postgres {

/// Makes or upgrades the tables. It refuses a folder with SQLite results that were never copied, and a blank database
/// for a folder that has used one.
Result<storage::Database> open(const std::filesystem::path& folder, const std::string& url,
                               std::span<const std::string_view> steps = storage::migrations());

struct Copied {
    std::int64_t matches = 0;
    std::int64_t replays = 0;
};

/// Copies a folder's SQLite database and its replays, all or nothing, into one that has no rows. The files stay.
Result<Copied> copyFrom(const std::filesystem::path& folder, const std::string& url);

} // namespace mazerace::postgres
