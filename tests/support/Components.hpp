// The components, things and events of every mode, for the tests that look into several.
#pragma once

#include "common/features/combat/EnemyPathfinding.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/modes/haunt/Components.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/sim/view/Visibility.hpp"

namespace mazerace {

inline Vec exitOf(const World& world, int maze) {
    return exitAmong(propsOf(world), maze).value();
}

inline View viewOf(const Visibility& vision, const World& world, Seat seat) {
    View view;
    vision.describe(world, seat, view);
    return view;
}

} // namespace mazerace
