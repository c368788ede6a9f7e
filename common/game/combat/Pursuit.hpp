// How enemies get about. Every `searchTicks`, those that are hunting ask for a route to their quarry. The searches are
// one Chore, whose routes are taken that many ticks later, so it cannot matter which thread ran it, or when.
#pragma once

#include "common/game/World.hpp"
#include "common/maze/Footprint.hpp"

namespace mazerace {

constexpr Tick searchTicks = 15;
constexpr int longestRouteTiles = 32; ///< An enemy gives up on what is further than this, however near it sounds.
constexpr int enemySpacing = 12 * pixelUnits;

/// Hands out the routes that are due, and asks for the next.
void searchRoutes(World& world);

/// Makes the chore for the world's requests, which a save does not hold.
void beginSearch(World& world);

/// Moves enemies through the mask, and keeps them off each other. It holds for one tick, in which none comes or goes.
class Crowd {
public:
    explicit Crowd(World& world);

    /// A step along its route, or straight at a quarry that is near and in sight.
    void pursue(EntityId id, Enemy& enemy, int speed);

    /// Only makes room.
    void stand(EntityId id) { move(id, {}); }

private:
    struct Member {
        EntityId id = 0;
        Transform* place = nullptr;
    };

    void move(EntityId id, Vec wish);

    World* m_world;
    Footprint m_body;
    std::vector<Member> m_members;
};

} // namespace mazerace
