#include "client/look/SpectatorFloor.hpp"

#include "client/look/terrain/WrapSeam.hpp"

namespace mazerace::client {

float prominenceOf(const SceneThing& thing, const SpectatorScene& spectatorScene, std::optional<Seat> subject) {
    const auto has = [&](Seat seat) { return includes(thing.takenBy, seat); };
    if (thing.takenBy != 0 && std::ranges::all_of(spectatorScene.racers, has, &ShownRacer::seat)) {
        return 0;
    }
    return subject && has(*subject) ? 0.3F : 1;
}

void SpectatorFloor::advance(const SpectatorScene& spectatorScene, bool steady, float elapsed) {
    m_steady = steady;
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    const bool cut = std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut;
    if (std::exchange(m_firstMaze, spectatorScene.mazes.at(0).maze) != m_firstMaze || cut) {
        m_figures.clear();
        m_layers.clear();
    }
    while (m_layers.size() < spectatorScene.mazes.size()) {
        m_layers.emplace_back(lookOf(*spectatorScene.traits));
    }
    for (LayerStack& stack : m_layers) {
        stack.actors.clear();
    }
    for (const ShownRacer& racer : spectatorScene.racers) {
        moveFigure(racer, spectatorScene, cut, elapsed);
    }
    for (int index = 0; const SpectatorScene::Maze& maze : spectatorScene.mazes) {
        const ViewContext everywhere{[](Float2 /*point*/) { return 1.0F; }, m_seconds, steady, 1, &maze.maze->mask()};
        LayerInput input{spectatorScene.view,   spectatorScene.tick, maze.things,
                         spectatorScene.events, everywhere,          elapsed};
        std::erase_if(input.events, [&](const SceneEvent& event) { return event.maze != index; });
        LayerStack& stack = layers(index++);
        stack.advance(input);
        for (const Actor& actor : stack.actors) {
            m_figures[actor.racer.seat].torch = actor.torch;
        }
    }
}

void SpectatorFloor::moveFigure(const ShownRacer& racer, const SpectatorScene& spectatorScene, bool cut,
                                float elapsed) {
    Figure& figure = m_figures[racer.seat];
    const std::optional<int> before = std::exchange(figure.maze, racer.maze);
    const auto did = [&](EventKind kind) {
        return std::ranges::any_of(spectatorScene.events, [&](const SceneEvent& shown) {
            return shown.event.kind == kind && shown.event.seat == racer.seat;
        });
    };
    figure.teleporting = figure.teleporting || did(event::teleported);
    figure.presence = approach(did(event::respawned) ? 0 : figure.presence, racer.inMaze || racer.racer.flying ? 1 : 0,
                               cut ? 1 : elapsed / 0.25F);

    if (racer.maze) {
        LayerStack& stack = layers(*racer.maze);
        const Lap lap = spectatorScene.mazes.at(static_cast<std::size_t>(*racer.maze)).maze->mask().lap();
        const Float2 feet = real(racer.racer.feet);
        stack.actors.push_back({racer.racer, figure.presence * clearOfSeam(lap, feet), racer.standing.coins,
                                racer.teleportCharge, racer.inMaze});
        stack.effects.shimmer(feet, teleporterColour, 8 * racer.teleportCharge, elapsed);
        if (before != racer.maze && std::exchange(figure.teleporting, false)) {
            stack.effects.arrive(feet);
        }
    }
}

SpectatorFloor::Torch SpectatorFloor::torchOf(const ShownRacer& racer, const SpectatorScene& spectatorScene) const {
    constexpr float widest = 8 * tilePixels;
    const Figure& figure = m_figures.at(racer.seat);
    return {figure.torch * std::min(widest, real(spectatorScene.view.tuning.torchRadius) / pixelUnits),
            figure.presence * (racer.racer.ghost ? ghostOpacity : 1)};
}

std::vector<DrawnThing> SpectatorFloor::things(const SpectatorScene& spectatorScene, int maze,
                                               std::optional<Seat> subject) const {
    const auto index = static_cast<std::size_t>(maze);
    std::vector<DrawnThing> drawn =
        drawnThings(*spectatorScene.traits, spectatorScene.mazes.at(index).things, spectatorScene.view);
    for (DrawnThing& thing : drawn) {
        m_layers.at(index).animate(thing, m_seconds);
        thing.opacity = prominenceOf(thing, spectatorScene, subject);
    }
    std::erase_if(drawn, [](const DrawnThing& thing) { return thing.opacity <= 0; });
    return drawn;
}

ViewContext SpectatorFloor::viewing(const PixelMask& mask, Area nearby, float dimming) const {
    const auto shows = [nearby, lap = mask.lap()](Float2 point) {
        return nearby.contains(pixelAt(point)) ? clearOfSeam(lap, point) : 0.0F;
    };
    return {shows, m_seconds, m_steady, dimming, &mask, shows, nearby};
}

} // namespace mazerace::client
