// Which attack each species chooses, and when.
#pragma once

#include "common/features/combat/Components.hpp"

namespace mazerace {

constexpr int bossLeash = 9 * tileUnits; ///< It chases nobody who is further than this from its home.

/// For one that has its prey in sight, this far away. Empty if it should go on hunting.
std::optional<Attack> chooseAttack(const Enemy& enemy, Vec toPrey);

/// Where a blink takes it: to one flank of its quarry, or the other.
Vec blinkFromHome(const Enemy& boss);

/// From 1 to 3, by the health that it has left.
int bossPhase(const Enemy& boss);

} // namespace mazerace
