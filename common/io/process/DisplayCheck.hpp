#pragma once

namespace mazerace::io {

/// Whether the X display really opens. Ask first, since SFML ends the process if it does not.
bool displayOpens();

} // namespace mazerace::io
