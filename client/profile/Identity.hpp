// A player is known to every server by one key pair, so losing its file means starting again as somebody new.
// That is why nothing here ever overwrites it.
#pragma once

#include "common/base/Result.hpp"
#include "common/net/Keys.hpp"

#include <filesystem>

namespace mazerace::client {

/// Reads identity.key in the folder. On first use it makes one, which only its owner can read.
Result<net::KeyPair> loadIdentity(const std::filesystem::path& folder);

} // namespace mazerace::client
