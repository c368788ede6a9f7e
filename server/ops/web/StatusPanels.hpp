// The status page's panels: one for each room, leaderboard, daily maze and ended match.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/Html.hpp"
#include "server/ops/web/MatchPage.hpp"

namespace mazerace::server::web {

Html roomCard(const ServerStatus::Room& room);
Html ratingsCard(const protocol::Records& records);
Html recordsCard(const protocol::Records& records);
Html highScoresCard(const std::string& mode, const protocol::Records::HighScores& table, std::int64_t now);
Html dailyCard(const DailyBoard& board, std::int64_t now);
Html matchCard(const storage::StoredMatch& match, const MatchPage& page, std::int64_t now);

/// "1 floor", "2 floors".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace mazerace::server::web
