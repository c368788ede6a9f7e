#pragma once

#include "server/storage/Database.hpp"

namespace mazerace::server::web {

/// Some of the ended matches. Pages go by id, so a match that ends meanwhile shifts none of them.
struct MatchPage {
    std::vector<storage::StoredMatch> matches; ///< Newest first.
    int limit = 0;
    bool hasNewer = false; ///< It was asked for with `before`.
    bool hasOlder = false;
};

} // namespace mazerace::server::web
