// For a program that someone sits in front of: whether they do, and whether they have asked it to stop.
#pragma once

namespace mazerace::io {

/// Whether stderr is a terminal that can redraw a line.
bool errorsGoToTerminal();

bool outputGoesToTerminal();

/// From now on SIGINT, SIGTERM and SIGHUP only make interrupted() true, so that the program can tidy up. Under nohup,
/// SIGHUP stays ignored.
void noteInterrupts();
bool interrupted();

} // namespace mazerace::io
