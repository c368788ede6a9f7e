// A player is known to every server by one key pair, so losing its file means starting again as somebody new.
// That is why nothing here ever overwrites it.
#pragma once

#include "common/base/Result.hpp"
#include "common/net/Keys.hpp"

#include <filesystem>

namespace mazerace::client {

/// On first use it makes the file, which only its owner can read.
Result<net::KeyPair> loadIdentityFile(const std::filesystem::path& path);

inline Result<net::KeyPair> loadIdentity(const std::filesystem::path& dataFolder) {
    return loadIdentityFile(dataFolder / "identity.key");
}

} // namespace mazerace::client
