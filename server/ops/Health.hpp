#pragma once

#include "server/host/Host.hpp"

namespace mazerace::server {

/// Whether ticks advance. A full disk is not ill health: play goes on, and a restart would lose what is unsaved.
bool isHealthy(const Host& host);

} // namespace mazerace::server
