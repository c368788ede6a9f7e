#pragma once

#include "client/bot/Checks.hpp"

namespace mazerace::client {

/// One object a line.
std::string reportsAsJson(const std::vector<BotReport>& reports, const RunLimits& limits);

/// The standings, best first.
std::string reportsAsTable(std::vector<BotReport> reports);

} // namespace mazerace::client
