// What is written over the mazes for the audience: each racer's name and shape, and symbols for whatever is too small
// to be drawn as itself.
#pragma once

#include "client/core/watch/Showing.hpp"
#include "client/ui/NameTags.hpp"
#include "client/ui/RevealLayout.hpp"

namespace mazerace::client {

/// The mazes that are on show, by their index.
using Placements = std::map<int, Placement>;

void drawFloorMarks(Canvas& canvas, const Showing& showing, const Placements& mazes, std::optional<Seat> subject,
                    NameTags& names);

/// The racer at a point of the canvas, or near it.
std::optional<Seat> racerNear(const Canvas& canvas, const Showing& showing, const Placements& mazes, Float2 point);

} // namespace mazerace::client
