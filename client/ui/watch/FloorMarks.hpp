// What is written over the mazes for the audience: each racer's name and shape, and symbols for whatever is too small
// to be drawn as itself.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/ui/hud/NameTags.hpp"
#include "client/ui/reveal/RevealLayout.hpp"

namespace mazerace::client {

/// The mazes that are on show, by their index.
using AudiencePlacements = std::map<int, Placement>;

void drawFloorMarks(Canvas& canvas, const SpectatorScene& spectatorScene, const AudiencePlacements& mazes,
                    std::optional<Seat> subject, NameTags& names);

/// The racer at a point of the canvas, or near it.
std::optional<Seat> racerNear(const Canvas& canvas, const SpectatorScene& spectatorScene,
                              const AudiencePlacements& mazes, Float2 point);

} // namespace mazerace::client
