// The pyramid's enemies keep posts, and come back to them, so that a player who is behind has the same game to play.
#pragma once

#include "common/modes/spelunk/Components.hpp"
#include "common/sim/World.hpp"

namespace mazerace::spelunk {

void manPost(World& world, EntityId post);

/// Call after the shots. It notes who has fought which boss, and pays for the drones that were shot down.
void creditHits(World& world, const Events& events);

/// Call after the enemies' turn. Drones fly their beats, bosses wake and leave their cards, and vacant posts are
/// filled.
void tendPosts(World& world, Events& events);

} // namespace mazerace::spelunk
