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
std::string leaderboardJson(const std::vector<protocol::Records>& modes);
std::string dailyJson(const DailyBoard& board);
std::string errorJson(const std::string& cause);

} // namespace mazerace::server::web
