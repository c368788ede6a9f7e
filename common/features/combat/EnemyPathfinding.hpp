// How enemies get about. Every `searchTicks`, those that are hunting ask for a route to their quarry. The searches are
// one DeferredTask, whose routes are taken that many ticks later, so it cannot matter which thread ran it, or when.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/maze/movement/CollisionDisc.hpp"
#include "common/sim/World.hpp"

namespace mazerace {

constexpr Tick searchTicks = 15;
constexpr int longestRouteTiles = 32; ///< An enemy gives up on what is further than this, however near it sounds.
constexpr int enemySpacing = 12 * pixelUnits;

struct SearchClock {
    static constexpr Declaration declaration{.name = "search due", .scope = Declaration::Scope::Floor};

    Tick dueAt = 0;

    void fields(FieldVisitor& visit) { visit({"due_at", bounds::tick}, dueAt); }
    friend bool operator==(const SearchClock&, const SearchClock&) = default;
};

struct RouteRequests {
    static constexpr Declaration declaration{.name = "search requests", .scope = Declaration::Scope::Floor};

    struct Request {
        EntityId id = 0;
        Pixel from;
        Pixel to;

        void fields(FieldVisitor& visit) {
            visit({"id", bounds::id}, id);
            visit({"from", bounds::pixel}, from);
            visit({"to", bounds::pixel}, to);
        }
        friend bool operator==(const Request&, const Request&) = default;
    };

    std::vector<Request> requests;

    void fields(FieldVisitor& visit) { visit({"requests"}, requests); }
    friend bool operator==(const RouteRequests&, const RouteRequests&) = default;
};

/// Hands out the routes that are due, and asks for the next.
void searchRoutes(World& world);

/// At the end of a floor.
void endSearch(World& world);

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
    CollisionDisc m_body;
    std::vector<Member> m_members;
};

} // namespace mazerace
