#include "common/features/combat/EnemyPathfinding.hpp"

#include "common/features/combat/Bestiary.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/maze/search/PathSearch.hpp"

#include <map>

namespace mazerace {
namespace {

constexpr int waypointPixels = 5;

using Routes = std::vector<std::vector<Pixel>>; ///< Each from the far end back.

Routes findRoutes(const PixelMask& mask, int bodyRadius, const std::vector<RouteRequests::Request>& requests) {
    NavGraph ways(mask, CollisionDisc(bodyRadius));
    PathSearch search(ways);
    std::map<std::pair<Patch, Patch>, std::vector<Pixel>> found; // A pack mostly asks the same.
    Routes routes;
    for (const RouteRequests::Request& request : requests) {
        const std::optional<Patch> from = ways.patchAt(request.from);
        const std::optional<Patch> to = ways.patchAt(request.to);
        if (!from || !to) {
            routes.emplace_back();
            continue;
        }
        const auto [route, fresh] = found.try_emplace({*from, *to});
        if (const auto path = fresh ? search.find(*from, *to, longestRouteTiles * Path::sideLength) : std::nullopt) {
            std::transform(path->patches.rbegin(), path->patches.rend(), std::back_inserter(route->second),
                           [&](Patch patch) { return ways.anchorOf(patch); });
        }
        routes.push_back(route->second);
    }
    return routes;
}

/// The enemy has moved on since it asked, so it joins the route at the furthest of its first points that it can see.
void joinRoute(std::vector<Pixel>& route, const PixelMask& mask, Pixel here) {
    constexpr std::size_t pointsTried = 4;
    for (std::size_t skipped = std::min(pointsTried, route.size()); skipped-- > 1;) {
        const Pixel point = route[route.size() - 1 - skipped];
        if (within(point, here, tilePixels * 5 / 4) && rayArrives(mask, here, point)) {
            route.resize(route.size() - skipped);
            return;
        }
    }
}

std::shared_ptr<DeferredTask<std::any>> taskFor(const World& world) {
    return std::make_shared<DeferredTask<std::any>>(
        world.secrets.read<SearchClock>().dueAt,
        [mask = world.mazes.front(), radius = world.tuning.bodyRadiusPixels,
         asked = world.secrets.read<RouteRequests>()] { return findRoutes(*mask, radius, asked.requests); });
}

} // namespace

void searchRoutes(World& world) {
    Tick& dueAt = world.secrets.edit<SearchClock>().dueAt;
    std::vector<RouteRequests::Request>& requests = world.secrets.edit<RouteRequests>().requests;
    if (world.tick < dueAt) {
        return;
    }
    const auto task = world.task || requests.empty() ? world.task : taskFor(world); // A save has none.
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const EntityId id = requests[index].id;
        if (Enemy* enemy = world.table<Enemy>().find(id)) {
            enemy->route = std::any_cast<const Routes&>(task->result()).at(index);
            joinRoute(enemy->route, world.mask(0), pixelOf(world.transforms.at(id).position));
        }
    }

    dueAt = world.tick + searchTicks;
    requests.clear();
    for (const auto& [id, enemy] : world.table<Enemy>()) {
        if ((enemy.pose == Pose::Hunting || enemy.pose == Pose::Recovering) && speciesOf(enemy.kind).speed > 0) {
            requests.push_back({id, pixelOf(world.transforms.at(id).position), pixelOf(enemy.quarry)});
        }
    }
    world.task = requests.empty() ? nullptr : taskFor(world);
}

void endSearch(World& world) {
    world.secrets.set(SearchClock{});
    world.secrets.set(RouteRequests{});
}

Crowd::Crowd(World& world) : m_world(&world), m_body(world.tuning.bodyRadiusPixels) {
    m_members.reserve(world.table<Enemy>().size());
    for (const auto& [id, enemy] : world.table<Enemy>()) {
        if (enemy.pose != Pose::Dying) {
            m_members.push_back({id, &world.transforms.at(id)});
        }
    }
}

void Crowd::pursue(EntityId id, Enemy& enemy, int speed) {
    const Vec here = m_world->transforms.at(id).position;
    std::vector<Pixel>& route = enemy.route;
    while (!route.empty() && within(route.back(), pixelOf(here), waypointPixels)) {
        route.pop_back();
    }
    const bool direct = enemy.prey >= 0 && (route.empty() || within(here, enemy.quarry, 2 * tileUnits));
    if (direct) {
        move(id, within(here, enemy.quarry, enemySpacing) ? Vec{} : withLength(enemy.quarry - here, speed));
    } else {
        move(id, route.empty() ? Vec{} : withLength(centreOf(route.back()) - here, speed));
    }
}

// It slides round a neighbour as it would round a pillar, so that those behind do not press the rest together.
void Crowd::move(EntityId id, Vec wish) {
    constexpr int strongestPush = pixelUnits * 3 / 4;
    Transform& place = m_world->transforms.at(id);
    Vec push;
    for (const Member& other : m_members) {
        if (!within(other.place->position, place.position, enemySpacing) || other.id == id) {
            continue;
        }
        const Vec apart = place.position - other.place->position;
        const Vec away = apart != Vec{} ? withLength(apart, pixelUnits) : alongBearing(id * 27, pixelUnits);
        if (const auto inwards = static_cast<int>(-dot(wish, away) / pixelUnits); inwards > 0) {
            const Vec round = dot(wish, {-away.y, away.x}) >= 0 ? Vec{-away.y, away.x} : Vec{away.y, -away.x};
            wish = wish + withLength(away, inwards) + withLength(round, inwards / 2);
        }
        push = push + withLength(away, (enemySpacing - length(apart)) / 4);
    }
    const Vec velocity = wish + withLength(push, std::min(length(push), strongestPush));
    if (velocity != Vec{}) {
        place.position = slide(m_world->mask(place.maze), m_body, place.position, velocity);
    }
}

} // namespace mazerace
