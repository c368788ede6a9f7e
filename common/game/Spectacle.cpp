#include "common/game/Spectacle.hpp"

namespace mazerace {

Spectacle spectacleOfRunners(const World& world) {
    Spectacle spectacle{world.tick, world.stage};
    spectacle.runners.reserve(world.scores.size());
    for (const auto& [seat, score] : world.scores) {
        Runner& runner = spectacle.runners.emplace_back(Runner{.seat = seat, .score = score});
        if (const Transform* place = world.transforms.find(seat)) {
            runner.place = {place->maze, Thing::rounded(place->position)};
            runner.walker = world.walkers.at(seat);
        }
        if (const Fighter* fighter = world.fighters.find(seat)) {
            runner.fighter = *fighter;
        }
        if (const Ship* ship = world.ships.find(seat)) {
            runner.ship = {.look = ship->look, .doorsPassed = ship->doorsPassed};
        }
    }
    return spectacle;
}

Spectacle spectacleOf(const World& world) {
    Spectacle spectacle = spectacleOfRunners(world);
    spectacle.props.reserve(world.transforms.size());
    const auto add = [&](const Prop& prop) { spectacle.props.push_back(prop); };
    forEachProp(world, add);
    forEachActor(world, add);
    return spectacle;
}

World worldOfRunners(const Spectacle& spectacle, const Tuning& tuning,
                     std::vector<std::shared_ptr<const PixelMask>> mazes) {
    World world{.tuning = tuning, .tick = spectacle.tick, .stage = spectacle.stage, .mazes = std::move(mazes)};
    for (const Runner& runner : spectacle.runners) {
        world.scores.set(runner.seat, runner.score);
        if (runner.fighter) {
            world.fighters.set(runner.seat, *runner.fighter);
        }
        if (runner.ship) {
            world.ships.set(runner.seat, *runner.ship);
        }
        if (runner.place) {
            world.transforms.set(runner.seat, *runner.place);
            world.walkers.set(runner.seat, runner.walker);
        }
    }
    return world;
}

} // namespace mazerace
