#include "client/render/SpectatorRenderer.hpp"

#include "client/look/effects/Trails.hpp"
#include "client/look/terrain/WrapSeam.hpp"
#include "client/render/lighting/Lighting.hpp"
#include "common/maze/Map.hpp"

namespace mazerace::client {
namespace {

// Casting light is the dearest part of a frame. In a crowd the torches take turns, and a pool lags by a frame or two.
constexpr std::size_t castsPerMaze = 8;
constexpr std::size_t lampsPerMaze = std::max<std::size_t>(Map::maxTeleporters + 1, 48);

Area viewOf(const sf::RenderTarget& target, const Camera& camera) {
    const Float2 corner = -camera.toWindow({}) / camera.zoom();
    return Area{pixelAt(corner), pixelAt(corner + real(target.getView().getSize()) / camera.zoom())}.grown(2);
}

} // namespace

void SpectatorRenderer::advance(const SpectatorScene& spectatorScene, const ComfortSettings& comfort, float elapsed) {
    m_comfort = comfort;
    ++m_frame;
    m_floor.advance(spectatorScene, comfort.reducedFlicker, elapsed);
    if (std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut) {
        m_torches.clear();
    }
    const mazerace::Stage& stage = spectatorScene.view.stage;
    for (int index = 0; const SpectatorScene::Maze& maze : spectatorScene.mazes) {
        if (const auto old = m_places.find(index); old == m_places.end() || old->second.terrain.maze() != maze.maze) {
            const MazeTexturer texturer(m_art->themes[stage.theme], saltOf(stage.floor, index), maze.board);
            m_places.erase(index);
            m_places.emplace(index, Place{{texturer, maze.maze}});
        }
        std::erase_if(m_places.at(index++).lamps,
                      [&](const auto& lamp) { return findById(maze.things, lamp.first) == nullptr; });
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
    const ViewContext viewing = m_floor.viewing(mask, view.grown(4 * tilePixels), dimming);
    const LayerStack& layers = m_floor.layers(maze);
    const bool close = camera.zoom() >= smallestSpriteZoom;

    SpectatorTerrain::Lights lights{
        .brightness = m_comfort.brightness, .dimming = dimming, .flame = layers.tinted(place.terrain.torchColour())};
    addTorches(lights, spectatorScene, maze, view, camera.zoom());
    echoTorches(lights, mask.lap());
    m_sprites->setSteady(viewing.steady);
    for (const DrawnThing& thing : m_floor.things(spectatorScene, maze, subject)) {
        addLamp(lights, place, thing, view);
        if (close && view.grown(2 * tilePixels).contains(pixelAt(thing.at))) {
            thing.addTo(*m_sprites);
        }
    }
    addFloods(lights, layers, view);
    if (close) {
        addFlares(lights, layers, viewing);
    }
    place.terrain.draw(target, camera, view, lights);
    Mesh trails;
    addTrails(trails, camera, spectatorScene, maze, dimming);
    flush(target, trails);
    m_sprites->draw(target, camera, layers, viewing);
}

void SpectatorRenderer::addTorches(SpectatorTerrain::Lights& lights, const SpectatorScene& spectatorScene, int maze,
                                   Area view, float zoom) {
    const float unnoticed = std::min(6.0F, 2.8F / zoom); // A pool may trail its racer by this much.
    std::vector<std::pair<CastTorch*, Float2>> moved;
    std::vector<Float2> taken;
    for (const ShownRacer& racer : spectatorScene.racers) {
        const auto [radius, strength] = m_floor.torchOf(racer, spectatorScene);
        const Float2 feet = real(racer.racer.feet);
        if (racer.maze != maze || strength <= 0 || radius <= 0 ||
            !view.grown(floored(radius)).contains(pixelAt(feet))) {
            continue;
        }
        CastTorch& torch = m_torches[racer.seat];
        // Those who run together share one pool.
        const bool shares = std::ranges::any_of(taken, [&](Float2 other) { return magnitude(other - feet) < 2; });
        if (shares || torch.maze != maze) {
            torch = {.maze = maze};
        }
        if (shares) {
            continue;
        }
        if (strength == 1) {
            taken.push_back(feet);
        }
        if (std::exchange(torch.radius, radius) != radius) {
            torch.pool.origin.reset();
        }
        if (!torch.pool.origin || magnitude(*torch.pool.origin - feet) > unnoticed) {
            moved.emplace_back(&torch, feet);
        }
        lights.torches.push_back({&torch.pool, strength * flicker(m_floor.seconds(), racer.racer.livery, m_comfort)});
    }
    std::ranges::stable_sort(moved, {},
                             [](const auto& entry) { return entry.first->pool.origin ? entry.first->castAt : 0; });
    moved.resize(std::min(moved.size(), castsPerMaze));
    for (const auto& [torch, feet] : moved) {
        torch->pool.castTorch(m_sight, m_places.at(maze).terrain.maze()->mask(), feet, torch->radius);
        torch->castAt = m_frame;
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

void SpectatorRenderer::addFloods(SpectatorTerrain::Lights& lights, const LayerStack& layers, Area view) {
    m_floods.resize(layers.floods.size());
    for (auto pool = m_floods.begin(); const auto& [id, flood] : layers.floods) {
        if (view.grown(floored(flood.radius)).contains(pixelAt(flood.centre))) {
            pool->spread(flood);
            lights.lamps.push_back({&*pool++, flood.colour, true});
        }
    }
}

void SpectatorRenderer::addFlares(SpectatorTerrain::Lights& lights, const LayerStack& layers,
                                  const ViewContext& viewing) {
    const std::vector<Flare> flares = layers.flares(viewing);
    m_flares.resize(flares.size());
    for (std::size_t index = 0; index < flares.size(); ++index) {
        m_flares[index].castLamp(m_sight, *viewing.mask, flares[index].centre, flares[index].radius);
        lights.lamps.push_back({&m_flares[index], flares[index].colour});
    }
}

} // namespace mazerace::client
