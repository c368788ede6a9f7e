// Marks the ground where an enemy's attack is about to hurt. The shapes come from the Bestiary, so a new attack needs
// nothing here. A mark stops at the walls, and fills as the attack draws near.
#pragma once

#include "client/features/combat/CombatLook.hpp"

namespace mazerace::client {

/// All that lies within `radius` of a line. A disc has no length.
struct DangerZone {
    Float2 from;
    Float2 ahead;
    float length = 0;
    float radius = 0;
    float paling = 0; ///< How much fainter it is at the end of a bolt's range.
};

/// Where a player's feet would be hurt by the attack that the enemy is making, if it began here.
std::vector<DangerZone> dangerZonesOf(const SceneEnemy& enemy, const PixelMask& mask);

void addWarnings(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing);

/// Of the enemies that are striking. They run down the lanes that their warnings marked.
void addBeams(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing);

} // namespace mazerace::client
