#pragma once

#include "client/bot/JUnit.hpp"
#include "client/bot/scenario/ScenarioRun.hpp"

namespace mazerace::client {

/// Each scenario is a suite, with a case for each step and one for its end.
std::vector<TestSuite> reportsAsSuites(const std::vector<ScenarioReport>& reports, const BotOptions& options);

/// Prints how each went, and why any failed. Gives the exit status.
int announce(const std::vector<ScenarioReport>& reports, const BotOptions& options);

} // namespace mazerace::client
