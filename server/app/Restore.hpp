// The two halves of a restore. The first may refuse, and touches only a work folder. The second cannot be half done
// unnoticed: a server refuses to start until it has been run to its end.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/net/Keys.hpp"

#include <filesystem>

namespace mazerace::server {

struct RestoreRefusal {
    std::string cause;
    int status = cli::exitBadInput;
};

/// Leaves a verified mazerace.db and server.key in `work`, and gives the key. `path` is a backup, a folder with those
/// two files and any results that wait, or a bare database, which keeps the data folder's key.
tl::expected<net::KeyPair, RestoreRefusal> stageBackup(const std::string& path, const std::filesystem::path& work,
                                                       const std::filesystem::path& dataFolder);

/// Hold the data folder's lock first. Gives the folder that has what was there, unless there was nothing.
Result<std::optional<std::filesystem::path>> installBackup(const std::filesystem::path& work,
                                                           const std::filesystem::path& dataFolder);

} // namespace mazerace::server
