#include "client/render/World.hpp"

#include "client/render/Beams.hpp"
#include "client/render/DenFittings.hpp"
#include "client/render/Livery.hpp"
#include "client/render/Missiles.hpp"
#include "client/render/Motes.hpp"
#include "client/render/Seam.hpp"
#include "client/render/Veil.hpp"
#include "client/render/Warnings.hpp"

namespace mazerace::client {
namespace {

constexpr int maxRivalLamps = 6; ///< A crowd adds cost, but no more light that anyone could see.
constexpr std::size_t maxObjectLamps = 10;
constexpr float lyingSeconds = 0.85F; ///< A fall is watched for this long, and the curtain is shut before the restart.
constexpr float longestCatchSeconds = 1.6F; ///< One who is caught at the start makes no jump to end the wait.

} // namespace

void World::advance(const Scene& scene, const std::vector<Cue>& cues, Float2 window, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F); // Floats grow too coarse to animate with.
    m_camera.fit(window, m_watched, scene.torchRadius);
    crossSeam(scene);
    for (Cue cue : cues) {
        cue.where.x += lapsBetween(scene.maze->mask().lap(), real(cue.where), real(scene.self.feet)).x;
        m_effects.react(cue, *scene.traits);
    }
    moveCurtain(scene, elapsed);
    const bool entered = scene.floorSerial != m_floorSerial || scene.mazeIndex != m_mazeIndex;
    if (entered) {
        enter(scene);
    }
    const Float2 before = std::exchange(m_lastFeet, real(scene.self.feet));
    if (!entered && hasFallen(scene.self, *scene.traits) && magnitude(m_lastFeet - before) > 2 * tilePixels) {
        restart(scene);
    }
    m_limelight.advance(scene, elapsed);
    if (m_comfort.flipScreens && scene.self.ship) {
        m_camera.flipTo(m_lastFeet, elapsed);
    } else {
        m_camera.follow(scene.self, elapsed, m_limelight.pull(m_lastFeet));
    }
    m_camera.jolt(m_comfort.shake ? m_effects.shake() : Float2());

    m_terrain->follow(scene.maze, scene.board);
    m_torch.cast(scene.maze->mask(), real(scene.self.feet), scene.torchRadius);
    m_terrain->remember(m_torch);
    m_lamps.advance(
        scene, m_camera.view(), [&](Spot spot) { return seen(spot); }, entered ? Lamps::kindlingSeconds : elapsed);

    m_gaits[scene.self.livery].advance(scene.self, *scene.traits, elapsed);
    for (const SceneRacer& rival : scene.rivals) {
        m_gaits[rival.livery].advance(rival, *scene.traits, elapsed);
    }
    const bool open = std::ranges::any_of(scene.objects, isOpenWayOut);
    m_opened = approach(m_opened, open ? 1 : 0, elapsed / 0.7F);
    m_selfOpacity = approach(m_selfOpacity, scene.isDone() ? 0 : 1, elapsed / 0.4F);
    for (const SceneObject& object : scene.objects) {
        if (const std::optional<sf::Color> colour = radiance(object)) {
            m_effects.shimmer(real(object.centre), *colour, lit(object.centre), elapsed);
        }
    }
    m_effects.advance(scene, m_gaits[scene.self.livery], elapsed);
    followFight(scene, elapsed);
    if (scene.self.ship) {
        followFlight(scene, elapsed);
    }
    if (scene.haunt) {
        followHaunt(scene, elapsed);
    }
}

void World::restart(const Scene& scene) {
    m_camera.jumpTo(real(scene.self.feet));
    m_curtain = 1;
    m_restarted = true;
    if (scene.haunt) { // In a fight, the witness tells of it.
        m_effects.react({.kind = Incident::Kind::Restarted, .where = scene.self.feet}, scene.fray, viewing());
    }
}

void World::followFlight(const Scene& scene, float elapsed) {
    std::vector<SceneRacer> racers{scene.finished ? coasting(scene.self) : scene.self};
    racers.insert(racers.end(), scene.rivals.begin(), scene.rivals.end());
    m_fleet.advance(racers, m_effects, viewing(), elapsed);
    m_effects.confine(scene.maze->mask());

    // A door that opened for a rival would seem open to the player too.
    const Relics::Visitor self{scene.self.livery, real(scene.self.feet), scene.coins};
    m_relics.advance(scene.objects, {&self, 1}, m_effects, elapsed);
}

void World::followFight(const Scene& scene, float elapsed) {
    m_sealed = scene.guardian.lives() ? 1 : approach(m_sealed, 0, elapsed / 0.7F);
    m_hurt = approach(m_hurt, 0, elapsed / 0.3F);
    for (Incident incident : m_witness.notice(scene)) {
        // Whoever ate an orb, it is the own torch that changes.
        incident.where = incident.kind == Incident::Kind::OrbEaten ? scene.self.feet : incident.where;
        m_effects.react(incident, scene.fray, viewing());
        m_hurt = incident.kind == Incident::Kind::Hurt ? 1 : m_hurt;
    }
    m_enemies.advance(scene.fray, m_effects, viewing(), elapsed);
}

Viewing World::viewing(float dimming) const {
    return {[this](Float2 point) { return std::max(lit({point.x, point.y}), m_limelight.lit(point)); }, m_seconds,
            m_comfort.reducedFlicker, dimming};
}

void World::draw(sf::RenderTarget& target, const Scene& scene, float dimming) {
    const Viewing sight = viewing(dimming);
    shine(scene);
    m_lighting.draw(target, m_camera, *m_terrain, dimming, m_comfort.brightness);
    drawWarnings(target, m_camera, m_enemies.fray(), scene.maze->mask(), sight);
    m_effects.drawOnGround(target, m_camera, dimming);

    m_sprites->setSteady(m_comfort.reducedFlicker);
    for (const SceneObject& object : objectsInView(scene)) {
        if (const float opacity = seen(object.centre); opacity > 0) {
            m_sprites->addObject(object, {opacity, lit(object.centre), m_opened, m_sealed, m_relics.slid(object)},
                                 m_seconds);
        }
    }
    for (const SceneRacer& rival : scene.rivals) {
        if (const float opacity = lit(rival.feet); opacity > 0) {
            // Racers pass through each other, and a rival must never hide the player.
            const float solidity =
                mix(0.4F, 1.0F, smoothStep(3, 12, magnitude(real(rival.feet) - real(scene.self.feet))));
            addRacer(rival, opacity * solidity);
        }
    }
    if (scene.haunt) {
        addHaunt(scene, sight);
    }
    m_enemies.addSprites(*m_sprites, sight);
    m_effects.addSprites(*m_sprites, sight);
    m_relics.addSprites(*m_sprites);
    addMissileSprites(*m_sprites, scene.fray, sight);
    addSelf(scene); // Last, so that it is in front when everyone starts on one spot.
    m_sprites->draw(target, m_camera, dimming);
    drawStreaks(target, m_camera, scene.fray, sight);
    drawBeams(target, m_camera, m_enemies.fray(), scene.maze->mask(), sight);
    m_enemies.drawInAir(target, m_camera, sight);
    m_effects.drawInAir(target, m_camera, dimming);
    drawMotes(target, m_camera, m_torch, {scene.theme, m_seconds, dimming, m_comfort.reducedFlicker, m_seamShift});
    drawIris(target, m_camera.toWindow(real(scene.self.feet) + Float2(0, -5)), 1 - m_curtain,
             faded(teleporterColour, m_teleported ? 0.7F * dimming : 0));
}

void World::addRacer(const SceneRacer& racer, float opacity, sf::Color wash) {
    if (racer.ship) {
        m_fleet.addSprites(*m_sprites, racer, opacity, viewing(), wash);
    } else {
        m_sprites->addRacer(racer, m_gaits[racer.livery], opacity, m_seconds, wash);
    }
}

void World::addSelf(const Scene& scene) {
    const Float2 body = real(scene.self.feet) + Float2(0, scene.self.ship ? 0 : -4);
    sf::Color wash = faded(paler(dangerColour, 0.7F), m_hurt * (m_comfort.reducedFlicker ? 0.4F : 0.9F));
    const bool shielded = (scene.fighter && scene.fighter->shielded) || (scene.haunt && scene.haunt->shielded);
    if (shielded && !hasFallen(scene.self, *scene.traits)) {
        const float shimmer = m_comfort.reducedFlicker ? 0.5F : pulse(m_seconds, 3);
        wash = faded(shieldColour, 0.2F + 0.45F * shimmer);
        m_sprites->addHalo(body, 22, faded(shieldColour, (0.25F + 0.15F * shimmer) * m_selfOpacity));
    }
    addRacer(scene.self, m_selfOpacity, wash);
    if (!hasFallen(scene.self, *scene.traits) && !scene.self.ship && behindEnemy(real(scene.self.feet), scene.fray)) {
        m_sprites->addThroughCover(scene.self, m_gaits[scene.self.livery], m_selfOpacity * (1 - 0.6F * m_hurt));
    }
    m_sprites->addHalo(body, 26, faded(teleporterColour, 0.35F * scene.teleportCharge));
}

void World::enter(const Scene& scene) {
    m_effects = {};
    m_enemies = {};
    m_fleet = {};
    m_relics = {};
    m_ghosts = {};
    m_limelight = {};
    m_lamps = {};
    m_teleported = scene.floorSerial == m_floorSerial;
    if (m_teleported) {
        m_effects.arrive(real(scene.self.feet));
    } else {
        m_terrains.clear();
        m_gaits.clear();
        m_opened = 0;
        m_sealed = 0;
        m_selfOpacity = scene.isDone() ? 0 : 1;
    }
    m_floorSerial = scene.floorSerial;
    m_mazeIndex = scene.mazeIndex;
    const Masonry masonry(m_art->theme(scene.theme),
                          saltOf(m_watched ? scene.floor : scene.floorSerial, scene.mazeIndex));
    m_terrain = &m_terrains.try_emplace(scene.mazeIndex, masonry).first->second;
    m_camera.jumpTo(real(scene.self.feet));
    m_curtain = 1;
    if (m_watched && !m_teleported) {
        m_curtain = 0;
        m_tripFrom.reset();
        m_opened = std::ranges::any_of(scene.objects, isOpenWayOut) ? 1 : 0;
    }
}

// The new maze arrives when the network brings it, so the curtain waits for the maze and not for a time.
void World::moveCurtain(const Scene& scene, float elapsed) {
    if (!scene.travel) {
        m_tripFrom.reset();
    } else if (!m_tripFrom) {
        m_tripFrom = m_mazeIndex;
        m_teleported = true;
    }
    // Nobody restarts once the floor is over.
    const bool willRestart = scene.haunt ? scene.haunt->lives > 0 : scene.fighter && scene.fighter->state.health <= 0;
    const bool down = hasFallen(scene.self, *scene.traits) && willRestart && scene.phase == Scene::Phase::Racing;
    m_downSeconds = down ? m_downSeconds + elapsed : 0;
    m_restarted = m_restarted && down;
    const bool back = scene.haunt && (m_restarted || m_downSeconds > longestCatchSeconds);
    const bool leaving = m_tripFrom == scene.mazeIndex || (m_downSeconds > lyingSeconds && !back);
    const float openingSeconds =
        scene.phase == Scene::Phase::Countdown || hasFallen(scene.self, *scene.traits) ? 1.1F : 0.35F;
    m_curtain = leaving ? approach(m_curtain, 1, elapsed / 0.2F) : approach(m_curtain, 0, elapsed / openingSeconds);
}

void World::shine(const Scene& scene) {
    const PixelMask& mask = scene.maze->mask();
    m_lighting.begin(m_camera);
    m_lighting.addTorch(m_torch,
                        m_ghosts.tinted(m_terrain->masonry().torchColour()) * flicker(m_seconds, 0, m_comfort));
    for (const auto& [id, lamp] : m_lamps.burning()) {
        m_lighting.addPool(lamp.pool,
                           lamp.colour * (smoothStep(0, 1, lamp.strength) * flicker(m_seconds, id, m_comfort)));
    }
    m_effects.shine(m_lighting, mask, m_comfort.reducedFlicker);

    int lamps = 0;
    for (const SceneRacer& rival : scene.rivals) {
        // A rival's light fades with the rival, or it would give away one that is hidden. It also yields to the own.
        const float apart = smoothStep(4, 44, magnitude(real(rival.feet) - real(scene.self.feet)));
        const float strength = lit(rival.feet) * apart * flicker(m_seconds, rival.livery + 1, m_comfort);
        if (strength > 0.02F && ++lamps <= maxRivalLamps) {
            const Rgb colour = mix(deepened(liveryColour(rival.livery)), Rgb(1, 0.7F, 0.4F), 0.45F);
            m_lighting.addLamp(mask, real(rival.feet), 40, colour * (0.85F * strength));
        }
    }

    std::vector<Flare> flares;
    for (const SceneObject& object : objectsInView(scene)) {
        const std::optional<sf::Color> colour = radiance(object);
        if (colour && seen(object.centre) > 0) {
            const float strength = seen(object.centre) * (isOpenWayOut(object) ? m_opened : 1);
            flares.push_back({real(object.centre), radianceRadius(object), deepened(*colour) * (1.1F * strength)});
        }
    }
    std::ranges::stable_sort(flares, {},
                             [&](const Flare& flare) { return magnitude(flare.centre - real(scene.self.feet)); });
    flares.resize(std::min(flares.size(), maxObjectLamps));
    std::ranges::copy(flaresOf(m_enemies.fray(), viewing()), std::back_inserter(flares));
    std::ranges::copy(m_fleet.flares(mask, viewing()), std::back_inserter(flares));
    std::ranges::copy(m_ghosts.flares(viewing()), std::back_inserter(flares));
    std::ranges::transform(denGatesInView(scene), std::back_inserter(flares), denFlare);
    for (const Flare& flare : flares) {
        m_lighting.addLamp(mask, flare.centre, flare.radius, flare.colour);
    }
}

} // namespace mazerace::client
