// A backup is a copy of the database with one more table, `backup`, whose one row has the format's version, the text
// of the server's key, and a checksum. Both functions change the file, so they are for a private copy. An error gives
// the cause without the path.
#pragma once

#include "common/base/Result.hpp"

#include <filesystem>
#include <optional>

namespace mazerace::storage {

constexpr int backupVersion = 1;

/// Makes a copy of the database into a backup, and verifies it.
Result<> packBackup(const std::filesystem::path& copy, const std::string& keyText);

/// Verifies a backup or a bare database, with its -wal if it has one, and leaves a bare database in one file.
/// Gives the key, if there was one.
Result<std::optional<std::string>> unpackBackup(const std::filesystem::path& copy);

} // namespace mazerace::storage
