#pragma once

#include "server/app/Reloader.hpp"

namespace mazerace::server {

/// Starts every part of the server, and serves until it is stopped or drained. Gives the exit status.
int serve(const ServerOptions& options, const Address& local, const Address& httpLocal,
          const std::vector<LogLine>& warnings, Reloader& reloader);

} // namespace mazerace::server
