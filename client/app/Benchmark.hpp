// --benchmark: a solo race that a bot steers, drawn as fast as the machine can, with the time of each frame measured.
#pragma once

#include "client/app/sessions/SessionLauncher.hpp"
#include "client/ui/UserInterface.hpp"

namespace mazerace::client {

/// Only frames of racing count, not the countdown or the results. Prints the figures, and returns the exit status.
int runBenchmark(const GameOptions& options, const SessionLauncher& launcher, UserInterface& display);

} // namespace mazerace::client
