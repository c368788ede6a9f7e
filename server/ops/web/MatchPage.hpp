#pragma once

#include "common/invite/PageLinks.hpp"
#include "server/ops/web/Parameters.hpp"
#include "server/storage/Database.hpp"

#include <fmt/core.h>

namespace mazerace::server::web {

/// Some of the ended matches. Pages go by id, so a match that ends meanwhile shifts none of them.
struct MatchPage {
    std::vector<storage::StoredMatch> matches; ///< Newest first. Only a replay that is still there is named.
    int limit = 0;
    storage::MatchFilter filter;
    bool hasMore = false; ///< Older ones, or with `after` newer ones.
    std::string code; ///< Then they are that private room's. Without it, a private match has no players and no replay.

    /// By more than `before`, which only turns the pages.
    bool isFiltered() const { return filter.after || !(code + filter.room + filter.mode + filter.playerId).empty(); }

    std::string nextQuery() const {
        std::string query = fmt::format("?limit={}", limit);
        const std::optional<storage::StoredId> before = filter.after ? filter.before : matches.back().id;
        for (const auto& [name, value] : {std::pair("before", before ? std::to_string(*before) : ""),
                                          {"after", filter.after ? std::to_string(matches.front().id) : ""},
                                          {"room", filter.room},
                                          {"mode", filter.mode},
                                          {"player", filter.playerId},
                                          {"code", code}}) {
            query = withParameter(query, name, value);
        }
        return query;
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
