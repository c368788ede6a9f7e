// Heads for the exit once it has seen it, and until then for the nearest tile that it has not seen.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/RouteFollower.hpp"
#include "common/bots/SkillProfile.hpp"

namespace mazerace::sprint {

class SprintBrain final : public bots::Brain {
public:
    SprintBrain(const bots::SkillProfile& profile, const Random& random)
        : m_random(random), m_follower(profile.lookAheadPixels) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override {
        if (std::exchange(m_maze, maze) != maze) {
            m_router.emplace(maze, CollisionDisc(view.tuning.bodyRadiusPixels), m_random);
        }
        const bool newWalls = m_router->catchUp();
        std::optional<Input> input = m_follower.steer(m_router->ways(), view.position, view.tuning.speed);
        if (newWalls || !input) {
            const Pixel here = pixelOf(view.position);
            const auto exit = std::ranges::find(view.things, kind::exit, &Thing::kind);
            m_follower.follow(exit != view.things.end()
                                  ? m_router->routeTo(here, pixelOf(exit->position))
                                  : m_router->routeToNearest(here, [&](Tile tile) { return !maze->knows(tile); }));
        }
        return input.value_or(Input{});
    }

private:
    Random m_random;
    bots::RouteFollower m_follower;
    std::shared_ptr<const KnownMaze> m_maze;
    std::optional<bots::RoutePlanner> m_router;
};

} // namespace mazerace::sprint
