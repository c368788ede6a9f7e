// All that mazerace-server can be told, by flag, variable and file.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/cli/Configuration.hpp"
#include "common/io/sockets/HostNames.hpp"
#include "common/maze/MapRequest.hpp"
#include "server/app/Log.hpp"
#include "server/host/Reachability.hpp"

namespace mazerace::server {

constexpr auto program = "mazerace-server";
constexpr auto variablePrefix = "MAZERACE";

struct ServerOptions {
    ServerConfig config{.hasAdmin = true};
    std::string bind; ///< Empty is everywhere.
    int port = io::defaultPort;
    PublicAccess access;
    std::string httpBind = "127.0.0.1";
    int httpPort = 7461;
    std::string dataFolder;
    std::string databaseUrl; ///< Empty is SQLite, in the data folder.
    std::string mapsFolder;  ///< Empty is maps, in the data folder.
    MapRequest map;
    int threads = 1;
    int replaySpaceMib = 1024;
    LogFormat logFormat = LogFormat::Text;
    std::string webhookUrl;
};

void declareOptions(cli::CommandLine& line, cli::Configuration& configuration, ServerOptions& options);

/// Refuses what does not go together, and fills in the default data folder.
Result<> settleOptions(ServerOptions& options, const cli::Configuration& configuration);

/// Reads the maps, and then the rooms and cups, which may name them. Gives a warning for each map that is in doubt.
Result<std::vector<std::string>> loadRooms(ServerOptions& options, const cli::Configuration& configuration);

/// Looks up the value of --bind or --http-bind.
Result<Address> localAddress(const std::string& bind, int port);

} // namespace mazerace::server
