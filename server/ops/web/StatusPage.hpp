// The page at /. It needs no script to be read.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/MatchPage.hpp"
#include "server/ops/web/SeasonBoards.hpp"

namespace mazerace::server::web {

struct PageContent {
    const ServerStatus& status;
    const SeasonBoards& boards;
    const MatchPage& matches;
    std::int64_t now = 0;                ///< Unix time.
    std::vector<DailyBoard> days;        ///< Today's, and then earlier ones.
    const community::Cup* cup = nullptr; ///< The open one, or the last.
};

HttpResponse statusPage(const PageContent& content);

} // namespace mazerace::server::web
