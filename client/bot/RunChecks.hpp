// The limits that a run can be held to, and how each bot did against them. Nothing passes for lack of data.
#pragma once

#include "client/bot/JUnit.hpp"
#include "client/bot/NetworkBot.hpp"
#include "common/cli/CommandLine.hpp"

namespace mazerace::client {

struct RunLimits {
    bool mustFinish = false;
    std::optional<double> corrections;
    bool correctionsInPercent = false; ///< Of the snapshots.
    std::optional<int> pingMs;

    bool any() const { return mustFinish || corrections || pingMs; }
};

struct Check {
    using Outcome = TestCase::Outcome;

    std::string name; ///< Its flag, without the dashes.
    std::string unit;
    double limit = 0;
    std::optional<double> measured;
    Outcome outcome = Outcome::Undecided;
    std::string message; ///< The flag and what was measured. It holds no text from a server or a player.
};

/// --must-finish, --max-corrections and --max-ping.
void addLimitFlags(cli::CommandLine& line, RunLimits& limits);

/// One for each limit that is set.
std::vector<Check> judge(const BotReport& report, const RunLimits& limits);

} // namespace mazerace::client
