// A run as JUnit XML, in the part of that format which both Jenkins and GitLab read.
#pragma once

#include "client/bot/Checks.hpp"

namespace mazerace::client {

/// Each bot has a test case for its run, and one for each limit.
std::string reportsAsJUnit(const std::vector<BotReport>& reports, const RunLimits& limits, const std::string& server,
                           std::int64_t startedAtUnixTime);

} // namespace mazerace::client
