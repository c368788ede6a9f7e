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
    std::string code; ///< Then they are that private room's. Without it, a private match has no players and no replay.

    std::string olderQuery() const {
        return fmt::format("?limit={}&before={}{}", limit, matches.back().id, code.empty() ? "" : "&code=" + code);
    }

    /// Relative to /api/v1/, like the next.
    std::string replayUrl(const storage::StoredMatch& match) const {
        return fmt::format("matches/{}/replay{}", match.id, code.empty() ? "" : "?code=" + code);
    }

    std::string pictureUrl(const storage::StoredMatch& match, int floor) const {
        return fmt::format("matches/{}/floors/{}/routes.png{}", match.id, floor, code.empty() ? "" : "?code=" + code);
    }
};

} // namespace mazerace::server::web
