// Maps of one character a tile: our own, as `mazerace-tool maze` writes them, and Moving AI's.
#pragma once

#include "server/maps/Draft.hpp"

namespace mazerace::maps {

/// Tells the two apart by Moving AI's header.
Result<Draft> readTextMap(std::string_view content);

} // namespace mazerace::maps
