// Gives a forgotten player's stand-in to a replay. No hash covers a name, so it still plays and verifies.
#pragma once

#include "common/base/Result.hpp"

#include <filesystem>
#include <set>

namespace mazerace::storage {

struct Renaming {
    std::set<int> seats; ///< Any ghost is renamed too, since on a server it is the player's own.
    bool room = false;
};

enum class Renamed { NoFile, Rewritten, Removed };

/// Replaces the file in one step. One that is too damaged to rewrite is removed, since its bytes would still be served.
Result<Renamed> renameInReplay(const std::filesystem::path& file, const Renaming& renaming);

} // namespace mazerace::storage
