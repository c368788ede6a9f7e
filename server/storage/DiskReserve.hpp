// Room that is kept on the disk, as the file `reserve` in a data folder, for when the disk has filled.
#pragma once

#include "common/base/Result.hpp"

#include <filesystem>

namespace mazerace::storage {

constexpr std::uintmax_t reserveBytes = std::uintmax_t{4} << 20U;

/// Fills it up, but to no more than half of the room that is left.
void keepReserve(const std::filesystem::path& folder);

/// On a full disk, gives up enough of it to open a database. False if that would not help.
bool releaseSomeReserve(const std::filesystem::path& folder);

/// Writes a new private file in the data folder, all or nothing. If need be it takes the reserve's own blocks, so that
/// whatever is filling the disk cannot get them first.
Result<> writeUsingReserve(const std::filesystem::path& file, std::string_view content);

/// Whether SQLite or the system said so.
bool isDiskFull(const Error& error);

} // namespace mazerace::storage
