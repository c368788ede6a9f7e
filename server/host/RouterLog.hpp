// What the log says of the router.
#pragma once

#include "server/core/LogLine.hpp"
#include "server/router/RouterStatus.hpp"

namespace mazerace::server {

LogLine routerLogLine(const RouterStatus& status);

} // namespace mazerace::server
