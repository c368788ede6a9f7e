// The key by which players recognise a server. It is made on first use and never overwritten.
#pragma once

#include "common/net/Keys.hpp"

#include <filesystem>

namespace mazerace::server {

constexpr auto keyFileName = "server.key";
constexpr std::size_t maxKeyFileBytes = 4096;

/// Where a server keeps its files unless told otherwise.
Result<std::filesystem::path> defaultDataFolder();

/// Refuses a folder that has had a database and has no key, since a new one would hide the loss.
Result<> checkKeyIsNotLost(const std::filesystem::path& dataFolder);

/// The text of server.key, which is made if it is missing.
Result<std::string> readServerKeyFile(const std::filesystem::path& dataFolder);

/// An error names the file and the remedy.
Result<net::KeyPair> parseServerKey(const std::filesystem::path& dataFolder, const std::string& text);

} // namespace mazerace::server
