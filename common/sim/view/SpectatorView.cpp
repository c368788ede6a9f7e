#include "common/sim/view/SpectatorView.hpp"

namespace mazerace {
namespace {

class SecretHider final : public FieldVisitor {
    std::int64_t number(const Field& field, std::int64_t value) override { return field.secret ? 0 : value; }
};

} // namespace

void describeRacers(const World& world, SpectatorView& spectatorView) {
    spectatorView.tick = world.tick;
    spectatorView.stage = world.stage;
    spectatorView.runners.resize(world.scores.size());
    for (auto runner = spectatorView.runners.begin(); const auto& [seat, score] : world.scores) {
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

void prefetch(const SpectatorView& spectatorView) {
    prefetchItems(spectatorView.runners);
    prefetchItems(spectatorView.props);
    spectatorView.stage.shared.prefetch();
    for (const RacerState& runner : spectatorView.runners) {
        runner.components.prefetch();
    }
}

SpectatorView spectatorViewOf(const World& world) {
    SpectatorView spectatorView{.props = propsOf(world)};
    describeRacers(world, spectatorView);
    return spectatorView;
}

World worldOfRacers(const ModeTraits& mode, const SpectatorView& spectatorView, const Tuning& tuning,
                    std::vector<std::shared_ptr<const PixelMask>> mazes) {
    World world(mode);
    world.tuning = tuning;
    world.tick = spectatorView.tick;
    world.stage = spectatorView.stage;
    world.mazes = std::move(mazes);
    for (const RacerState& runner : spectatorView.runners) {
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
