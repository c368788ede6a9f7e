// What a program with a window needs to know of the desktop, and SFML does not tell.
#pragma once

#include <functional>
#include <string>

namespace mazerace::io {

/// Whether a window can be opened. Ask first, since SFML ends the process if the X display does not open.
bool displayOpens();

/// By how much to scale a window of this size: by 1.5 on a Windows display set to 150%, or less if it would not fit.
float windowScale(int width, int height);

/// When the X server goes away, as at a logout, Xlib ends the process from inside whatever call noticed. This has it
/// call `lastAct` first, and exit with what that returns. The window must be open, and `lastAct` must not touch it.
void onDisplayLost(std::function<int()> lastAct);

/// Shows the message in a box and waits, if the program was started with no stderr to show it on.
void alertWithoutConsole(const std::string& message);

} // namespace mazerace::io
