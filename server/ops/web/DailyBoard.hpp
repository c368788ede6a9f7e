#pragma once

#include "server/storage/Database.hpp"

namespace mazerace::server::web {

/// One day's best times in the daily maze.
struct DailyBoard {
    std::string date;
    std::vector<storage::DailyBest> bests; ///< Only a replay that is still there is named.
};

} // namespace mazerace::server::web
