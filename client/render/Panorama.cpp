#include "client/render/Panorama.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Trails.hpp"
#include "common/maze/Map.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

// Casting light is the dearest part of a frame. In a crowd the torches take turns, and a pool lags by a frame or two.
constexpr std::size_t castsPerMaze = 8;
constexpr float widestPool = 8 * tilePixels;
constexpr std::size_t lampsPerMaze = Map::maxTeleporters + 1;
constexpr int lampRadius = 42;

Area viewOf(const sf::RenderTarget& target, const Camera& camera) {
    const Float2 corner = -camera.toWindow({}) / camera.zoom();
    return Area{pixelAt(corner), pixelAt(corner + target.getView().getSize() / camera.zoom())}.grown(2);
}

} // namespace

float prominenceOf(const ShownObject& object, const Showing& showing, std::optional<Seat> subject) {
    const auto has = [&](Seat seat) { return Coin{object.takenBy}.taken(seat); };
    if (object.takenBy != 0 && std::ranges::all_of(showing.racers, has, &ShownRacer::seat)) {
        return 0;
    }
    return subject && has(*subject) ? 0.3F : 1;
}

void Panorama::advance(const Showing& showing, const Comfort& comfort, float elapsed) {
    m_comfort = comfort;
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    ++m_frame;
    const bool cut = std::exchange(m_cut, showing.cut) != showing.cut;
    if (cut) {
        m_figures.clear();
    }

    bool open = false;
    const mazerace::Stage& stage = showing.spectacle->stage;
    for (int index = 0; index < std::ssize(showing.mazes); ++index) {
        const Showing::Maze& maze = showing.mazes[static_cast<std::size_t>(index)];
        if (const auto old = m_places.find(index); old == m_places.end() || old->second.chart.maze() != maze.maze) {
            m_places.erase(index);
            const Masonry masonry(m_art->theme(stage.theme), saltOf(stage.floor, index), maze.board);
            m_places.emplace(index, Place{{masonry, maze.maze}});
        }
        Effects& effects = m_places.at(index).effects;
        if (cut) {
            effects = {};
        }
        effects.drift(elapsed);
        open = open || std::ranges::any_of(maze.objects, [](const ShownObject& shown) { return shown.object.open; });
    }
    m_opened = approach(m_opened, open ? 1 : 0, cut ? 1 : elapsed / 0.7F);

    for (const ShownCue& shown : showing.cues) {
        if (const auto place = m_places.find(shown.maze); place != m_places.end()) {
            place->second.effects.react({.kind = shown.cue.kind, .self = true, .where = shown.cue.where});
        }
    }
    for (const ShownRacer& racer : showing.racers) {
        moveFigure(racer, cut, elapsed);
    }
}

void Panorama::moveFigure(const ShownRacer& racer, bool cut, float elapsed) {
    Figure& figure = m_figures[racer.seat];
    figure.gait.advance(real(racer.racer.velocity), std::max(elapsed, cut ? 0.01F : 0));
    const auto place = m_places.find(racer.maze.value_or(-1));
    if (const std::optional<int> before = std::exchange(figure.maze, racer.maze); before != racer.maze) {
        figure.pool = {};
        figure.castAt = 0;
        if (before && place != m_places.end()) {
            place->second.effects.arrive(real(racer.racer.feet));
        }
    }
    figure.presence = approach(figure.presence, racer.inMaze ? 1 : 0, cut ? 1 : elapsed / 0.25F);
    if (racer.teleportCharge > 0 && place != m_places.end()) {
        place->second.effects.shimmer(real(racer.racer.feet), teleporterColour, 8 * racer.teleportCharge, elapsed);
    }
}

void Panorama::draw(sf::RenderTarget& target, const Camera& camera, const Showing& showing, int maze,
                    std::optional<Seat> subject, float dimming) {
    Place& place = m_places.at(maze);
    const Area view = viewOf(target, camera).overlap({{}, cornerOf(place.chart.maze()->size())});
    if (view.width() <= 0 || view.height() <= 0) {
        return;
    }
    Chart::Lights lights{.brightness = m_comfort.brightness, .dimming = dimming};
    addTorches(lights, showing, maze, view, camera.zoom());
    addLamps(lights, showing, maze, view);
    place.chart.draw(target, camera, view, lights);
    drawTrails(target, camera, showing, maze, dimming);
    place.effects.drawOnGround(target, camera, dimming);
    if (camera.zoom() >= smallestSpriteZoom) {
        addSprites(showing, maze, view.grown(2 * tilePixels), subject);
        m_sprites->draw(target, camera, dimming);
    }
    place.effects.drawInAir(target, camera, dimming);
}

void Panorama::addTorches(Chart::Lights& lights, const Showing& showing, int maze, Area view, float zoom) {
    const float unnoticed = std::min(6.0F, 2.8F / zoom); // A pool may trail its racer by this much.
    const float radius = std::min(widestPool, real(showing.tuning.torchRadius) / pixelUnits);
    std::vector<std::pair<Figure*, Float2>> moved;
    std::vector<Float2> taken;
    for (const ShownRacer& racer : showing.racers) {
        Figure& figure = m_figures[racer.seat];
        const Float2 feet = real(racer.racer.feet);
        if (racer.maze != maze || figure.presence <= 0 || !view.grown(floored(radius)).contains(pixelAt(feet))) {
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
        figure->pool.castTorch(m_sight, m_places.at(maze).chart.maze()->mask(), feet, radius);
        figure->castAt = m_frame;
    }
}

void Panorama::addLamps(Chart::Lights& lights, const Showing& showing, int maze, Area view) {
    Place& place = m_places.at(maze);
    for (const ShownObject& shown : showing.mazes.at(static_cast<std::size_t>(maze)).objects) {
        if (shown.object.kind == SceneObject::Kind::Lamp) {
            lights.fixtures.push_back(shown.object);
        }
        const std::optional<sf::Color> colour = radiance(shown.object);
        const Float2 centre = real(shown.object.centre);
        if (!colour || lights.lamps.size() == lampsPerMaze || !view.grown(lampRadius).contains(pixelAt(centre))) {
            continue;
        }
        Pool& pool = place.lamps[shown.object.id];
        if (pool.origin != centre) {
            pool.castLamp(m_sight, place.chart.maze()->mask(), centre, lampRadius);
        }
        lights.lamps.push_back({&pool, deepened(*colour) * (1.1F * (shown.object.open ? m_opened : 1))});
    }
}

void Panorama::addSprites(const Showing& showing, int maze, Area view, std::optional<Seat> subject) {
    m_sprites->setSteady(m_comfort.reducedFlicker);
    for (const ShownObject& shown : showing.mazes.at(static_cast<std::size_t>(maze)).objects) {
        const float opacity = prominenceOf(shown, showing, subject);
        if (opacity > 0 && view.contains(pixelAt(real(shown.object.centre)))) {
            m_sprites->addObject(shown.object, {opacity, 1, m_opened}, m_seconds);
        }
    }
    for (const ShownRacer& racer : std::views::reverse(showing.racers)) { // The leader in front.
        const Figure& figure = m_figures[racer.seat];
        if (racer.maze == maze && figure.presence > 0) {
            m_sprites->addRacer(racer.racer, figure.gait, figure.presence, m_seconds);
            m_sprites->addHalo(real(racer.racer.feet) + Float2(0, -4), 26,
                               faded(teleporterColour, 0.35F * racer.teleportCharge));
        }
    }
}

} // namespace mazerace::client
