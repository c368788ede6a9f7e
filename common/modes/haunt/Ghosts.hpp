// The four ghosts: where each is heading, how it gets there, and what changes its state.
//
//     InDen ──> Scatter <──> Chase ──> Frightened ──> Eaten ──> InDen
//
// A ghost keeps to the lanes. At a junction it takes the way that leaves it nearest to its target, as the crow flies,
// and it turns back only when its state changes.
#pragma once

#include "common/modes/haunt/Components.hpp"
#include "common/sim/World.hpp"

namespace mazerace::haunt {

/// Puts the ghosts where they begin, and starts their clock afresh.
void lineUpGhosts(World& world);

/// The tile that one which scatters or chases is heading for. It may lie outside the maze.
Tile targetOf(const World& world, EntityId ghost);

/// It turns back, unless it is just leaving the den or has just been eaten.
void changeState(MazeGhost& ghost, GhostState state, Tick tick);

/// One tick, after the players have moved and eaten.
void runGhosts(World& world, const Events& events);

} // namespace mazerace::haunt
