#pragma once

#include "server/storage/Database.hpp"

namespace mazerace::server::web {

/// One season's leaderboards.
struct SeasonBoards {
    std::vector<storage::Leaderboard> modes;
    std::string season;                    ///< Empty for the current one.
    std::vector<storage::Season> archived; ///< All of them, newest first.
};

} // namespace mazerace::server::web
