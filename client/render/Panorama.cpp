#include "client/render/Panorama.hpp"

#include "client/render/Beams.hpp"
#include "client/render/DenFittings.hpp"
#include "client/render/Livery.hpp"
#include "client/render/Missiles.hpp"
#include "client/render/Seam.hpp"
#include "client/render/Trails.hpp"
#include "client/render/Warnings.hpp"
#include "common/maze/Map.hpp"

#include <ranges>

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

/// Brings `orbs` up to date, and says where one has gone from.
std::optional<Spot> followOrbs(std::vector<SceneObject>& orbs, const Showing::Maze& maze) {
    const std::vector<SceneObject> before = std::exchange(orbs, {});
    for (const ShownObject& shown : maze.objects) {
        if (shown.object.kind == SceneObject::Kind::Orb) {
            orbs.push_back(shown.object);
        }
    }
    const auto gone = std::ranges::find_if(
        before, [&](const SceneObject& orb) { return std::ranges::count(orbs, orb.id, &SceneObject::id) == 0; });
    return gone != before.end() ? std::optional(gone->centre) : std::nullopt;
}

} // namespace

float prominenceOf(const ShownObject& object, const Showing& showing, std::optional<Seat> subject) {
    const auto has = [&](Seat seat) { return includes(object.takenBy, seat); };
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
            m_places.emplace(index,
                             Place{.chart = {masonry, maze.maze},
                                   .denGate = showing.traits->roves() ? denGateOf(maze.maze->mask()) : std::nullopt});
        }
        Place& place = m_places.at(index);
        if (cut) {
            place.effects = {};
            place.enemies = {};
            place.fleet = {};
            place.relics = {};
            place.ghosts = {};
            place.orbs.clear();
        }
        place.effects.drift(elapsed);
        followAction(place, showing, index, elapsed);
        open = open || std::ranges::any_of(maze.objects, isOpenWayOut, &ShownObject::object);
    }
    m_opened = approach(m_opened, open ? 1 : 0, cut ? 1 : elapsed / 0.7F);
    m_sealed = approach(m_sealed, Guardian::of(stage).lives() ? 1 : 0, cut ? 1 : elapsed / 0.7F);

    for (const ShownCue& shown : showing.cues) {
        if (const auto place = m_places.find(shown.maze); place != m_places.end()) {
            place->second.effects.react({.kind = shown.cue.kind, .self = true, .where = shown.cue.where},
                                        *showing.traits);
        }
    }
    for (const ShownRacer& racer : showing.racers) {
        moveFigure(racer, *showing.traits, cut, elapsed);
    }
}

void Panorama::followAction(Place& place, const Showing& showing, int index, float elapsed) const {
    const Showing::Maze& maze = showing.mazes.at(static_cast<std::size_t>(index));
    const Viewing everywhere{[](Float2 /*point*/) { return 1.0F; }, m_seconds, m_comfort.reducedFlicker};
    std::vector<SceneRacer> ships;
    std::vector<Relics::Visitor> visitors;
    for (const ShownRacer& racer : showing.racers) {
        if (racer.racer.ship && racer.maze == index) {
            ships.push_back(racer.inMaze ? racer.racer : coasting(racer.racer));
            visitors.push_back({racer.racer.livery, real(racer.racer.feet), racer.standing.coins});
        }
    }
    for (const Incident& incident : place.witness.notice(maze.fray, showing.cut, ships)) {
        if (incident.kind != Incident::Kind::OrbEaten) { // That does not say where.
            place.effects.react(incident, maze.fray, everywhere);
        }
    }
    if (const std::optional<Spot> eaten = followOrbs(place.orbs, maze)) {
        place.effects.react({.kind = Incident::Kind::OrbEaten, .where = *eaten}, maze.fray, everywhere);
    }
    place.ghosts.advance(maze.fray, maze.maze->mask().lap(), place.effects, everywhere, elapsed);
    place.enemies.advance(maze.fray, place.effects, everywhere, elapsed);
    place.fleet.advance(ships, place.effects, everywhere, elapsed);
    if (showing.traits->flies()) {
        place.effects.confine(maze.maze->mask());
        std::vector<SceneObject> objects(maze.objects.size());
        std::ranges::transform(maze.objects, objects.begin(), &ShownObject::object);
        place.relics.advance(objects, visitors, place.effects, elapsed);
    }
    std::erase_if(place.lamps, [&](const auto& lamp) {
        return std::ranges::none_of(maze.objects,
                                    [&](const ShownObject& shown) { return shown.object.id == lamp.first; });
    });
}

void Panorama::moveFigure(const ShownRacer& racer, const ModeTraits& traits, bool cut, float elapsed) {
    Figure& figure = m_figures[racer.seat];
    figure.gait.advance(racer.racer, traits, cut ? std::max(elapsed, 0.2F) : elapsed);
    const auto place = m_places.find(racer.maze.value_or(-1));
    if (const std::optional<int> before = std::exchange(figure.maze, racer.maze); before != racer.maze) {
        figure.pool = {};
        figure.castAt = 0;
        if (before && place != m_places.end()) {
            place->second.effects.arrive(real(racer.racer.feet));
        }
    }
    // One who has been taken back to the start fades in there.
    const Float2 before = std::exchange(figure.feet, real(racer.racer.feet));
    if (hasFallen(racer.racer, traits) && magnitude(figure.feet - before) > 2 * tilePixels) {
        figure.presence = 0;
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
    const Fray& fray = place.enemies.fray();
    const PixelMask& mask = place.chart.maze()->mask();
    const Viewing viewing{[near = view.grown(4 * tilePixels), lap = mask.lap()](Float2 point) {
                              return near.contains(pixelAt(point)) ? clearOfSeam(lap, point) : 0.0F;
                          },
                          m_seconds, m_comfort.reducedFlicker, dimming};
    const bool close = camera.zoom() >= smallestSpriteZoom;

    Chart::Lights lights{.brightness = m_comfort.brightness,
                         .dimming = dimming,
                         .flame = place.ghosts.tinted(place.chart.torchColour())};
    addTorches(lights, showing, maze, view, camera.zoom());
    echoTorches(lights, mask.lap());
    addLamps(lights, showing, maze, view);
    if (close) {
        addFlares(lights, place, viewing);
    }
    place.chart.draw(target, camera, view, lights);
    drawTrails(target, camera, showing, maze, dimming);
    drawWarnings(target, camera, fray, mask, viewing);
    place.effects.drawOnGround(target, camera, dimming);
    if (close) {
        if (place.denGate) {
            addDenFittings(*m_sprites, *place.denGate, viewing.lit, viewing);
        }
        place.ghosts.addSprites(*m_sprites, viewing);
        place.enemies.addSprites(*m_sprites, viewing);
        place.effects.addSprites(*m_sprites, viewing);
        place.relics.addSprites(*m_sprites);
        addMissileSprites(*m_sprites, fray, viewing);
        addSprites(showing, maze, view.grown(2 * tilePixels), subject, viewing);
        m_sprites->draw(target, camera, dimming);
        place.enemies.drawInAir(target, camera, viewing);
    }
    drawStreaks(target, camera, fray, viewing);
    drawBeams(target, camera, fray, mask, viewing);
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

void Panorama::echoTorches(Chart::Lights& lights, Lap lap) {
    m_echoes.clear();
    for (const Chart::Lights::Torch& torch : std::vector(lights.torches)) {
        forEachLap(lap, torch.pool->levels.area(), [&](Area /*part*/, Pixel shift) {
            if (shift != Pixel{}) {
                m_echoes.emplace_back(*torch.pool).levels.shift(Pixel{} - shift);
                lights.torches.push_back({&m_echoes.back(), torch.strength});
            }
        });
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
        const float radius = radianceRadius(shown.object);
        if (!colour || lights.lamps.size() == lampsPerMaze || !view.grown(floored(radius)).contains(pixelAt(centre)) ||
            prominenceOf(shown, showing, {}) == 0) {
            continue;
        }
        Pool& pool = place.lamps[shown.object.id];
        if (pool.origin != centre) {
            pool.castLamp(m_sight, place.chart.maze()->mask(), centre, radius);
        }
        lights.lamps.push_back({&pool, deepened(*colour) * (1.1F * (isOpenWayOut(shown.object) ? m_opened : 1))});
    }
}

void Panorama::addFlares(Chart::Lights& lights, const Place& place, const Viewing& viewing) {
    const PixelMask& mask = place.chart.maze()->mask();
    std::vector<Flare> flares = flaresOf(place.enemies.fray(), viewing);
    std::ranges::copy(place.fleet.flares(mask, viewing), std::back_inserter(flares));
    std::ranges::copy(place.ghosts.flares(viewing), std::back_inserter(flares));
    if (place.denGate) {
        flares.push_back(denFlare(*place.denGate));
    }
    m_flares.resize(flares.size());
    for (std::size_t index = 0; index < flares.size(); ++index) {
        m_flares[index].castLamp(m_sight, mask, flares[index].centre, flares[index].radius);
        lights.lamps.push_back({&m_flares[index], flares[index].colour});
    }
}

void Panorama::addSprites(const Showing& showing, int maze, Area view, std::optional<Seat> subject,
                          const Viewing& viewing) {
    const Place& place = m_places.at(maze);
    m_sprites->setSteady(m_comfort.reducedFlicker);
    for (const ShownObject& shown : showing.mazes.at(static_cast<std::size_t>(maze)).objects) {
        const float opacity = prominenceOf(shown, showing, subject);
        if (opacity > 0 && view.contains(pixelAt(real(shown.object.centre)))) {
            m_sprites->addObject(shown.object, {opacity, 1, m_opened, m_sealed, place.relics.slid(shown.object)},
                                 m_seconds);
        }
    }
    for (const ShownRacer& racer : std::views::reverse(showing.racers)) { // The leader in front.
        const Figure& figure = m_figures[racer.seat];
        if (racer.maze == maze && racer.racer.ship) {
            place.fleet.addSprites(*m_sprites, racer.racer, figure.presence, viewing);
        } else if (racer.maze == maze && figure.presence > 0) {
            m_sprites->addRacer(racer.racer, figure.gait, figure.presence * viewing.lit(real(racer.racer.feet)),
                                m_seconds);
            m_sprites->addHalo(real(racer.racer.feet) + Float2(0, -4), 26,
                               faded(teleporterColour, 0.35F * racer.teleportCharge));
        }
    }
}

} // namespace mazerace::client
