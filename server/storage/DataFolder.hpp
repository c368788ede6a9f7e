// What a data folder's files say before any is opened: above all, whether a database has been lost. SQLite would take
// a missing or emptied file for a new database, and delete the log beside it.
#pragma once

#include "common/base/Result.hpp"

#include <filesystem>

namespace mazerace::storage {

/// An empty file, which says that a missing database is a loss rather than a first start.
constexpr auto markerFileName = "has-database";

/// Says that the results are in PostgreSQL, whatever else the folder has. It holds this server's id there.
constexpr auto sharedMarkerFileName = "uses-postgresql";

/// Holds what a restore is setting aside, and has another name once that has finished.
constexpr auto unfinishedRestoreName = "before-restore.partial";

/// Whether it has an SQLite database, or once had.
bool hadDatabase(const std::filesystem::path& folder);
bool usesSharedDatabase(const std::filesystem::path& folder);

/// Refuses a folder that usesSharedDatabase(), since an SQLite database there would be blank or stale.
Result<> requireOwnDatabase(const std::filesystem::path& folder);

/// Refuses a database that is missing or cut short, or half restored. A folder that never had one passes.
Result<> checkNothingIsLost(const std::filesystem::path& folder);

/// "FILE `fault`", with how to restore it and how to start afresh.
Error lostDatabase(const std::filesystem::path& folder, std::string_view fault);

/// The database, and those that SQLite keeps beside it. They only make sense together.
std::array<std::filesystem::path, 4> databaseFiles(const std::filesystem::path& folder);

} // namespace mazerace::storage
