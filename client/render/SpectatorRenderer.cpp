#include "client/render/SpectatorRenderer.hpp"

#include "client/render/effects/Trails.hpp"
#include "client/render/lighting/Lighting.hpp"
#include "client/render/terrain/WrapSeam.hpp"
#include "common/maze/Map.hpp"

namespace mazerace::client {
namespace {

// Casting light is the dearest part of a frame. In a crowd the torches take turns, and a pool lags by a frame or two.
constexpr std::size_t castsPerMaze = 8;
constexpr float widestPool = 8 * tilePixels;
constexpr std::size_t lampsPerMaze = std::max<std::size_t>(Map::maxTeleporters + 1, 48);

Area viewOf(const sf::RenderTarget& target, const Camera& camera) {
    const Float2 corner = -camera.toWindow({}) / camera.zoom();
    return Area{pixelAt(corner), pixelAt(corner + target.getView().getSize() / camera.zoom())}.grown(2);
}

} // namespace

float prominenceOf(const SceneThing& thing, const SpectatorScene& spectatorScene, std::optional<Seat> subject) {
    const auto has = [&](Seat seat) { return includes(thing.takenBy, seat); };
    if (thing.takenBy != 0 && std::ranges::all_of(spectatorScene.racers, has, &ShownRacer::seat)) {
        return 0;
    }
    return subject && has(*subject) ? 0.3F : 1;
}

void SpectatorRenderer::advance(const SpectatorScene& spectatorScene, const ComfortSettings& comfort, float elapsed) {
    m_comfort = comfort;
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    ++m_frame;
    const bool cut = std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut;
    if (cut) {
        m_figures.clear();
    }

    const mazerace::Stage& stage = spectatorScene.view.stage;
    const ModeLook& look = lookOf(*spectatorScene.traits);
    for (int index = 0; const SpectatorScene::Maze& maze : spectatorScene.mazes) {
        if (const auto old = m_places.find(index); old == m_places.end() || old->second.terrain.maze() != maze.maze) {
            const MazeTexturer texturer(m_art->theme(stage.theme), saltOf(stage.floor, index), maze.board);
            m_places.erase(index);
            m_places.emplace(index, Place{{texturer, maze.maze}, LayerStack(look)});
        } else if (cut) {
            old->second.layers = LayerStack(look);
        }
        m_places.at(index++).layers.actors.clear();
    }
    for (const ShownRacer& racer : spectatorScene.racers) {
        moveFigure(racer, spectatorScene, cut, elapsed);
    }
    for (int index = 0; const SpectatorScene::Maze& maze : spectatorScene.mazes) {
        const ViewContext everywhere{[](Float2 /*point*/) { return 1.0F; }, m_seconds, m_comfort.reducedFlicker, 1,
                                     &maze.maze->mask()};
        LayerInput input{spectatorScene.view,   spectatorScene.tick, maze.things,
                         spectatorScene.events, everywhere,          elapsed};
        std::erase_if(input.events, [&](const SceneEvent& event) { return event.maze != index; });
        Place& place = m_places.at(index++);
        place.layers.advance(input);
        for (const Actor& actor : place.layers.actors) {
            if (Figure& figure = m_figures[actor.racer.seat]; std::exchange(figure.torch, actor.torch) != actor.torch) {
                figure.pool.origin.reset();
            }
        }
        std::erase_if(place.lamps, [&](const auto& lamp) { return findById(maze.things, lamp.first) == nullptr; });
    }
}

void SpectatorRenderer::moveFigure(const ShownRacer& racer, const SpectatorScene& spectatorScene, bool cut,
                                   float elapsed) {
    Figure& figure = m_figures[racer.seat];
    const std::optional<int> before = std::exchange(figure.maze, racer.maze);
    if (before != racer.maze) {
        figure.pool = {};
        figure.castAt = 0;
    }
    const auto did = [&](EventKind kind) {
        return std::ranges::any_of(spectatorScene.events, [&](const SceneEvent& shown) {
            return shown.event.kind == kind && shown.event.seat == racer.seat;
        });
    };
    figure.teleporting = figure.teleporting || did(event::teleported);
    figure.presence = approach(did(event::respawned) ? 0 : figure.presence, racer.inMaze || racer.racer.flying ? 1 : 0,
                               cut ? 1 : elapsed / 0.25F);

    if (const auto place = m_places.find(racer.maze.value_or(-1)); place != m_places.end()) {
        LayerStack& layers = place->second.layers;
        const Float2 feet = real(racer.racer.feet);
        layers.actors.push_back({racer.racer,
                                 figure.presence * clearOfSeam(place->second.terrain.maze()->mask().lap(), feet),
                                 racer.standing.coins, racer.teleportCharge, racer.inMaze});
        layers.effects.shimmer(feet, teleporterColour, 8 * racer.teleportCharge, elapsed);
        if (before != racer.maze && std::exchange(figure.teleporting, false)) {
            layers.effects.arrive(feet);
        }
    }
}

void SpectatorRenderer::draw(sf::RenderTarget& target, const Camera& camera, const SpectatorScene& spectatorScene,
                             int maze, std::optional<Seat> subject, float dimming) {
    Place& place = m_places.at(maze);
    const Area view = viewOf(target, camera).overlap({{}, cornerOf(place.terrain.maze()->size())});
    if (view.width() <= 0 || view.height() <= 0) {
        return;
    }
    const PixelMask& mask = place.terrain.maze()->mask();
    const auto shows = [near = view.grown(4 * tilePixels), lap = mask.lap()](Float2 point) {
        return near.contains(pixelAt(point)) ? clearOfSeam(lap, point) : 0.0F;
    };
    const ViewContext viewing{shows, m_seconds, m_comfort.reducedFlicker,  dimming,
                              &mask, shows,     view.grown(4 * tilePixels)};
    const bool close = camera.zoom() >= smallestSpriteZoom;

    SpectatorTerrain::Lights lights{.brightness = m_comfort.brightness,
                                    .dimming = dimming,
                                    .flame = place.layers.tinted(place.terrain.torchColour())};
    addTorches(lights, spectatorScene, maze, view, camera.zoom());
    echoTorches(lights, mask.lap());
    m_sprites->setSteady(viewing.steady);
    const std::vector<SceneThing>& things = spectatorScene.mazes.at(static_cast<std::size_t>(maze)).things;
    for (DrawnThing& thing : drawnThings(*spectatorScene.traits, things, spectatorScene.view)) {
        place.layers.animate(thing, m_seconds);
        thing.opacity = prominenceOf(thing, spectatorScene, subject);
        if (thing.opacity > 0) {
            addLamp(lights, place, thing, view);
        }
        if (close && thing.opacity > 0 && view.grown(2 * tilePixels).contains(pixelAt(thing.at))) {
            thing.addTo(*m_sprites);
        }
    }
    addFloods(lights, place, view);
    if (close) {
        addFlares(lights, place, viewing);
    }
    place.terrain.draw(target, camera, view, lights);
    drawTrails(target, camera, spectatorScene, maze, dimming);
    place.layers.draw(target, camera, *m_sprites, viewing);
}

void SpectatorRenderer::addTorches(SpectatorTerrain::Lights& lights, const SpectatorScene& spectatorScene, int maze,
                                   Area view, float zoom) {
    const float unnoticed = std::min(6.0F, 2.8F / zoom); // A pool may trail its racer by this much.
    const float radius = std::min(widestPool, real(spectatorScene.view.tuning.torchRadius) / pixelUnits);
    std::vector<std::pair<Figure*, Float2>> moved;
    std::vector<Float2> taken;
    for (const ShownRacer& racer : spectatorScene.racers) {
        Figure& figure = m_figures[racer.seat];
        const Float2 feet = real(racer.racer.feet);
        if (racer.maze != maze || figure.presence <= 0 || figure.torch <= 0 ||
            !view.grown(floored(radius)).contains(pixelAt(feet))) {
            continue;
        }
        // Those who run together share one pool.
        if (std::ranges::any_of(taken, [&](Float2 other) { return magnitude(other - feet) < 2; })) {
            figure.pool.levels = {};
            figure.pool.origin.reset();
            continue;
        }
        if (figure.presence == 1 && !racer.racer.ghost) {
            taken.push_back(feet);
        }
        if (!figure.pool.origin || magnitude(*figure.pool.origin - feet) > unnoticed) {
            moved.emplace_back(&figure, feet);
        }
        const float strength = figure.presence * (racer.racer.ghost ? ghostOpacity : 1);
        lights.torches.push_back({&figure.pool, strength * flicker(m_seconds, racer.racer.livery, m_comfort)});
    }
    std::ranges::stable_sort(moved, {},
                             [](const auto& entry) { return entry.first->pool.origin ? entry.first->castAt : 0; });
    moved.resize(std::min(moved.size(), castsPerMaze));
    for (const auto& [figure, feet] : moved) {
        figure->pool.castTorch(m_sight, m_places.at(maze).terrain.maze()->mask(), feet, radius * figure->torch);
        figure->castAt = m_frame;
    }
}

void SpectatorRenderer::echoTorches(SpectatorTerrain::Lights& lights, Lap lap) {
    m_echoes.clear();
    for (const SpectatorTerrain::Lights::Torch& torch : std::vector(lights.torches)) {
        forEachLap(lap, torch.pool->levels.area(), [&](Area /*part*/, Pixel shift) {
            if (shift != Pixel{}) {
                m_echoes.emplace_back(*torch.pool).levels.shift(Pixel{} - shift);
                lights.torches.push_back({&m_echoes.back(), torch.strength});
            }
        });
    }
}

void SpectatorRenderer::addLamp(SpectatorTerrain::Lights& lights, Place& place, const DrawnThing& thing, Area view) {
    if (thing.look->fixture) {
        lights.fixtures.push_back(thing);
    } else if (thing.shines() && lights.lamps.size() < lampsPerMaze &&
               view.grown(floored(thing.lightRadius)).contains(pixelAt(thing.at))) {
        CachedLight& pool = place.lamps[thing.id()];
        if (pool.origin != thing.at) {
            pool.castLamp(m_sight, place.terrain.maze()->mask(), thing.at, thing.lightRadius);
        }
        lights.lamps.push_back({&pool, thing.light()});
    }
}

void SpectatorRenderer::addFloods(SpectatorTerrain::Lights& lights, const Place& place, Area view) {
    m_floods.resize(place.layers.floods.size());
    for (auto pool = m_floods.begin(); const auto& [id, flood] : place.layers.floods) {
        if (view.grown(floored(flood.radius)).contains(pixelAt(flood.centre))) {
            pool->spread(flood);
            lights.lamps.push_back({&*pool++, flood.colour, true});
        }
    }
}

void SpectatorRenderer::addFlares(SpectatorTerrain::Lights& lights, const Place& place, const ViewContext& viewing) {
    const std::vector<Flare> flares = place.layers.flares(viewing);
    m_flares.resize(flares.size());
    for (std::size_t index = 0; index < flares.size(); ++index) {
        m_flares[index].castLamp(m_sight, *viewing.mask, flares[index].centre, flares[index].radius);
        lights.lamps.push_back({&m_flares[index], flares[index].colour});
    }
}

} // namespace mazerace::client
