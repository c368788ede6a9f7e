// --benchmark: a solo race that a bot steers, or a replay, drawn as fast as the machine can, with each frame timed.
#pragma once

#include "client/app/sessions/SessionLauncher.hpp"
#include "client/ui/UserInterface.hpp"

namespace mazerace::client {

/// Only frames of racing count, not the countdown or the results. Prints the figures, and returns the exit status.
int runBenchmark(const GameOptions& options, const SessionLauncher& launcher, UserInterface& display,
                 std::optional<ActiveSession> replay);

} // namespace mazerace::client
