// The JSON of /api/v1. A field that has been released stays, and keeps its meaning.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/MatchPage.hpp"

namespace mazerace::server::web {

constexpr auto jsonType = "application/json";

std::string statusJson(const ServerStatus& status);
std::string matchesJson(const MatchPage& page);
std::string oneMatchJson(const storage::StoredMatch& match, const MatchPage& page);
/// With no season, they are the current one's.
std::string leaderboardJson(const std::vector<storage::Leaderboard>& modes, const std::string& season = {});
std::string seasonsJson(const std::vector<storage::Season>& seasons);
/// Any beyond the limit only show that there is a next page.
std::string cupsJson(const std::vector<storage::PublicCup>& cups, std::size_t limit);
std::string oneCupJson(const storage::PublicCup& shown);
std::string dailyJson(const DailyBoard& board);
std::string errorJson(const std::string& cause);

} // namespace mazerace::server::web
