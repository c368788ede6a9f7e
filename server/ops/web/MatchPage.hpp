#pragma once

#include "server/storage/Database.hpp"

#include <fmt/core.h>

namespace mazerace::server::web {

/// Some of the ended matches. Pages go by id, so a match that ends meanwhile shifts none of them.
struct MatchPage {
    std::vector<storage::StoredMatch> matches; ///< Newest first. Only a replay that is still there is named.
    int limit = 0;
    bool hasNewer = false; ///< It was asked for with `before`.
    bool hasOlder = false;
};

/// Relative to /api/v1/, like the next.
inline std::string replayUrl(const storage::StoredMatch& match) {
    return fmt::format("matches/{}/replay", match.id);
}

inline std::string pictureUrl(const storage::StoredMatch& match, int floor) {
    return fmt::format("matches/{}/floors/{}/routes.png", match.id, floor);
}

} // namespace mazerace::server::web
