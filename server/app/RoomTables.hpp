// The config file's [[room]] and [[cup]] tables. Their keys are the server's own options, which they start from.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/cli/Configuration.hpp"
#include "server/core/ServerConfig.hpp"

namespace mazerace::server {

/// --seats, --min-players, --bots and --bot-skill.
void addSeatFlags(cli::CommandLine& line, RoomSettings& room);
/// A value that was given must fit the seats. One that was only inherited is cut to fit.
Result<> fitToSeats(RoomSettings& room, const cli::Configuration& configuration);

void declareTables(cli::Configuration& configuration);
/// Once the config has its maps.
Result<> readTables(const cli::Configuration& configuration, ServerConfig& config);

} // namespace mazerace::server
