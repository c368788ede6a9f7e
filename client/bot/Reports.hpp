#pragma once

#include "client/bot/NetworkBot.hpp"

namespace mazerace::client {

/// One object a line.
std::string reportsAsJson(const std::vector<BotReport>& reports);

/// The standings, best first.
std::string reportsAsTable(std::vector<BotReport> reports);

} // namespace mazerace::client
