// The page at /. Its links are relative, so that it works under a proxy's sub-path, and it needs no script to be read.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/MatchPage.hpp"

namespace mazerace::server::web {

struct PageContent {
    const ServerStatus& status;
    const std::vector<protocol::Records>& modes;
    const MatchPage& matches;
    std::int64_t now = 0;         ///< Unix time.
    std::vector<DailyBoard> days; ///< Today's, and then earlier ones.
};

std::string statusPage(const PageContent& content);

} // namespace mazerace::server::web
