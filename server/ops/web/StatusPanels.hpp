// The status page's panels: one for each room, leaderboard, cup, daily maze and ended match.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/Html.hpp"
#include "server/ops/web/MatchPage.hpp"

namespace mazerace::server::web {

Html roomCard(const ServerStatus::Room& room, bool watchable);
/// These three invite nobody to fill an empty table if its season is `over`.
Html ratingsCard(const protocol::Records& records, bool over = false);
Html recordsCard(const protocol::Records& records, bool over = false);
Html highScoresCard(const std::string& mode, const protocol::Records::HighScores& table, std::int64_t now,
                    bool over = false);

/// Its table, and beside it the heats.
Html cupCards(const community::Cup& cup);
Html dailyCard(const DailyBoard& board, std::int64_t now);
Html matchCard(const storage::StoredMatch& match, const MatchPage& page, std::int64_t now);
/// For the match's own page: with every racer, and with `replayUrl` unless that is empty.
Html resultsCard(const storage::StoredMatch& match, std::int64_t now, const std::string& replayUrl);

/// "1 floor", "2 floors".
std::string counted(std::int64_t count, std::string_view noun);

} // namespace mazerace::server::web
