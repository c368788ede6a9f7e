// The gaps in the outer wall of a maze of whole tiles, which stand in for a start and an exit that are not marked.
#pragma once

#include "server/maps/MapDraft.hpp"

namespace mazerace::maps::text {

/// If there are not just enough, the draft's advice says where they are.
void takeEndsFromOpenings(Draft& draft);

} // namespace mazerace::maps::text
