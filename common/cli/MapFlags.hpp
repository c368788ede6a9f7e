#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/maze/MapRequest.hpp"

namespace mazerace::cli {

/// --start, --exit and --walls.
void addMapReadingFlags(CommandLine& line, MapRequest& request);

/// Those, with --map.
void addMapFlags(CommandLine& line, MapRequest& request);

} // namespace mazerace::cli
