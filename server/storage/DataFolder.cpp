#include "server/storage/DataFolder.hpp"

#include "common/io/files/FileSystemExtras.hpp"
#include "server/storage/Database.hpp"

#include <fmt/core.h>

namespace mazerace::storage {

bool hadDatabase(const std::filesystem::path& folder) {
    return io::isPresent(folder / markerFileName) || std::ranges::any_of(databaseFiles(folder), io::isPresent);
}

bool usesSharedDatabase(const std::filesystem::path& folder) {
    return io::isPresent(folder / sharedMarkerFileName);
}

Result<> requireOwnDatabase(const std::filesystem::path& folder) {
    if (!usesSharedDatabase(folder)) {
        return {};
    }
    return failure(
        fmt::format("the results of {} are in PostgreSQL: start its server with --database, and back up with pg_dump. "
                    "To go on with SQLite and without them, remove {} from that folder",
                    folder.string(), sharedMarkerFileName));
}

Result<> checkNothingIsLost(const std::filesystem::path& folder) {
    constexpr std::uintmax_t smallestPageBytes = 512;
    if (const Result<> own = requireOwnDatabase(folder); !own) {
        return own;
    }
    if (io::isPresent(folder / unfinishedRestoreName)) {
        return failure(fmt::format("a restore in {} was interrupted; run mazerace-server restore again. What was "
                                   "there before is kept, some of it in {}",
                                   folder.string(), unfinishedRestoreName));
    }
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(folder / databaseFileName, error);
    if (error == std::errc::no_such_file_or_directory && hadDatabase(folder)) {
        return tl::make_unexpected(lostDatabase(folder, "is missing, though there was one"));
    }
    if (!error && bytes < smallestPageBytes) {
        return tl::make_unexpected(
            lostDatabase(folder, fmt::format("has been cut to {} byte{}", bytes, bytes == 1 ? "" : "s")));
    }
    return {};
}

Error lostDatabase(const std::filesystem::path& folder, std::string_view fault) {
    return {fmt::format("{} {}. Put a backup in its place (for a server: mazerace-server restore PATH); or, to start "
                        "afresh with no results, move {}* and {} out of that folder",
                        (folder / databaseFileName).string(), fault, databaseFileName, markerFileName)};
}

std::array<std::filesystem::path, 4> databaseFiles(const std::filesystem::path& folder) {
    const std::string file = (folder / databaseFileName).string();
    return {file, file + "-wal", file + "-shm", file + "-journal"};
}

} // namespace mazerace::storage
