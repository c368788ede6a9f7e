#include "common/sim/SpectatorView.hpp"

namespace mazerace {
namespace {

class SecretHider final : public FieldVisitor {
    std::int64_t number(const Field& field, std::int64_t value) override { return field.secret ? 0 : value; }
};

} // namespace

void describeRacers(const World& world, SpectatorView& spectacle) {
    spectacle.tick = world.tick;
    spectacle.stage = world.stage;
    spectacle.runners.resize(world.scores.size());
    for (auto runner = spectacle.runners.begin(); const auto& [seat, score] : world.scores) {
        *runner = {.seat = seat, .score = score, .components = std::move(runner->components)};
        if (const Transform* place = world.transforms.find(seat)) {
            runner->place = {place->maze, Thing::rounded(place->position)};
            runner->walker = world.walkers.at(seat);
        }
        copyComponents(world, seat, runner->components);
        for (SecretHider hider; const auto& [declaration, value] : runner++->components) {
            value->fields(hider);
        }
    }
}

SpectatorView spectatorViewOf(const World& world) {
    SpectatorView spectacle{.props = propsOf(world)};
    describeRacers(world, spectacle);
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
