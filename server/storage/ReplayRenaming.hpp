// Gives a forgotten player's stand-in to a replay. No hash covers a name, so it still plays and verifies.
#pragma once

#include "server/storage/StoredReplays.hpp"

#include <set>

namespace mazerace::storage {

struct Renaming {
    std::set<int> seats; ///< Any ghost is renamed too, since on a server it is the player's own.
    bool room = false;
};

enum class Renamed { NoFile, Rewritten, Removed };

/// Replaces it in one step. One that is too damaged to rewrite is removed, since its bytes would still be served.
Result<Renamed> renameInReplay(StoredReplays& replays, const std::string& name, const Renaming& renaming);

} // namespace mazerace::storage
