#pragma once

#include "server/app/ServerOptions.hpp"

namespace mazerace::server {

/// Starts every part of the server, and serves until it is stopped or drained. Gives the exit status.
int serve(const ServerOptions& options, const Address& local, const Address& httpLocal,
          const std::vector<LogLine>& warnings);

} // namespace mazerace::server
