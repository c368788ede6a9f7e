// Plays scenarios against a server, one after another. Each ends at its first step that fails.
#pragma once

#include "client/bot/BotOptions.hpp"
#include "client/bot/scenario/Scenario.hpp"

namespace mazerace::client {

struct StepFailure {
    std::string message;           ///< What was expected.
    std::vector<std::string> came; ///< Lines on what came instead.
};

struct ScenarioReport {
    const Scenario* scenario = nullptr;
    std::vector<double> stepSeconds; ///< Of those that passed.
    /// Of the next step. If all have passed, a bot failed and no step expected that.
    std::optional<StepFailure> failure;
    double seconds = 0;
};

std::vector<ScenarioReport> runScenarios(const std::vector<Scenario>& scenarios, const BotOptions& options,
                                         io::EventLoop& loop, const std::function<void(const ScenarioReport&)>& onEnd);

/// For a run in which no bot got going.
std::vector<ScenarioReport> allFailed(const std::vector<Scenario>& scenarios, const std::string& problem);

} // namespace mazerace::client
