#pragma once

#include "client/bot/JUnit.hpp"
#include "client/bot/scenario/ScenarioRun.hpp"

namespace mazerace::client {

/// Each scenario is a suite, with a case for each step and one for its end.
std::vector<TestSuite> reportsAsSuites(const std::vector<ScenarioReport>& reports, const BotOptions& options);

/// One line, as each scenario ends, unless stdout is for JSON.
void printProgress(const ScenarioReport& report, const BotOptions& options);

/// Prints why any failed, and the lines of --json. Gives the exit status.
int announce(const std::vector<ScenarioReport>& reports, const BotOptions& options);

} // namespace mazerace::client
