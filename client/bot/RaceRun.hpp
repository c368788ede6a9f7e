// A run with no script: the bots race or watch until their matches are over, and are then judged.
#pragma once

#include "client/bot/BotOptions.hpp"

namespace mazerace::client {

std::vector<BotReport> runRaces(const BotOptions& options, io::EventLoop& loop);

/// The same for --load.
std::vector<BotReport> runLoad(const BotOptions& options, io::EventLoop& loop);

/// For a run in which no bot got going.
std::vector<BotReport> allFailed(const BotOptions& options, const std::string& problem);

/// Prints the results, and a line for each thing that went wrong. Gives the exit status.
int announce(const std::vector<BotReport>& reports, const BotOptions& options);

} // namespace mazerace::client
