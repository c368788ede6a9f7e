// The commands that work on a data folder's files, and need no running server. Each gives the exit status.
#pragma once

#include <filesystem>

namespace mazerace::server {

/// As a path, it stands for standard output or input.
constexpr auto standardStream = "-";

int runBackup(const std::filesystem::path& dataFolder, const std::string& path);

/// Until the backup has been copied into the data folder and verified there, nothing else is touched.
int runRestore(const std::filesystem::path& dataFolder, const std::string& path);

/// Into PostgreSQL.
int runCopyDatabase(const std::filesystem::path& dataFolder, const std::string& url);

/// For a folder whose key is lost. It never replaces one.
int runNewKey(const std::filesystem::path& dataFolder);

} // namespace mazerace::server
