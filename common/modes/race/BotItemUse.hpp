// When a bot uses its item, how it keeps out of the others', and what it does as a wisp.
#pragma once

#include "common/bots/SkillProfile.hpp"
#include "common/modes/race/MazeMemory.hpp"

namespace mazerace::bots {

/// `heading` is the way that it is going, with `stepsLeft` to its goal.
bool wantsToUseItem(const View& view, Input heading, int stepsLeft);

/// Has the router price each gate by how long it will stay shut, so that a short way round is taken.
void weighGates(const View& view, const SkillProfile& profile, MazeMemory& memory);

bool standsAtShutGate(const View& view);
bool walksIntoSmoke(const View& view, const SkillProfile& profile, Input heading);

/// It keeps a little ahead of a racer, on the side of the exit.
Input flyAsWisp(const View& view);

} // namespace mazerace::bots
