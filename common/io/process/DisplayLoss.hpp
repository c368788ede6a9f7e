#pragma once

#include <functional>

namespace mazerace::io {

/// When the X server goes away, as at a logout, Xlib ends the process from inside whatever call noticed. This has it
/// call `lastAct` first, and exit with what that returns. The window must be open, and `lastAct` must not touch it.
void onDisplayLost(std::function<int()> lastAct);

} // namespace mazerace::io
