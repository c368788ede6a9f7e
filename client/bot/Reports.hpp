#pragma once

#include "client/bot/BotOptions.hpp"

namespace mazerace::client {

/// One suite, in which each bot has a case for its run and one for each limit.
std::vector<TestSuite> reportsAsSuites(const std::vector<BotReport>& reports, const BotOptions& options);

/// One object a line.
std::string reportsAsJson(const std::vector<BotReport>& reports, const RunLimits& limits);

/// The standings, best first. For spectators, what they saw.
std::string reportsAsTable(std::vector<BotReport> reports);

} // namespace mazerace::client
