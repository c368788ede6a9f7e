// The lines that show where the racers have been.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "server/viewer/Json.hpp"

namespace mazerace::viewer {

/// The trails' last few seconds, or once the floor is over the whole routes and the shortest. Past a limit on their
/// length, those of the racers at the back are left out.
Json routesOf(const client::ClientFrame& frame);

} // namespace mazerace::viewer
