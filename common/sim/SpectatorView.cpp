#include "common/sim/SpectatorView.hpp"

namespace mazerace {
namespace {

class SecretHider final : public FieldVisitor {
    std::int64_t number(const Field& field, std::int64_t value) override { return field.secret ? 0 : value; }
};

} // namespace

SpectatorView spectatorViewOfRacers(const World& world) {
    SpectatorView spectacle{world.tick, world.stage};
    spectacle.runners.reserve(world.scores.size());
    for (const auto& [seat, score] : world.scores) {
        RacerState& runner = spectacle.runners.emplace_back(RacerState{.seat = seat, .score = score});
        if (const Transform* place = world.transforms.find(seat)) {
            runner.place = {place->maze, Thing::rounded(place->position)};
            runner.walker = world.walkers.at(seat);
        }
        runner.components = componentsOf(world, seat);
        for (SecretHider hider; const auto& [declaration, value] : runner.components) {
            value->fields(hider);
        }
    }
    return spectacle;
}

SpectatorView spectatorViewOf(const World& world) {
    SpectatorView spectacle = spectatorViewOfRacers(world);
    spectacle.props = propsOf(world);
    return spectacle;
}

World worldOfRacers(const ModeTraits& mode, const SpectatorView& spectacle, const Tuning& tuning,
                    std::vector<std::shared_ptr<const PixelMask>> mazes) {
    World world(mode);
    world.tuning = tuning;
    world.tick = spectacle.tick;
    world.stage = spectacle.stage;
    world.mazes = std::move(mazes);
    for (const RacerState& runner : spectacle.runners) {
        world.scores.set(runner.seat, runner.score);
        for (const auto& [declaration, value] : runner.components) {
            world.tables.at(*declaration).setRow(runner.seat, *value);
        }
        if (runner.place) {
            world.transforms.set(runner.seat, *runner.place);
            world.walkers.set(runner.seat, runner.walker);
        }
    }
    return world;
}

} // namespace mazerace
