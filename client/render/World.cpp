#include "client/render/World.hpp"

#include "client/render/Livery.hpp"

namespace mazerace::client {
namespace {

constexpr int maxRivalLamps = 6; ///< A crowd adds cost, but no more light that anyone could see.

/// The colour in which an object shines, if it does.
std::optional<sf::Color> radiance(const SceneObject& object) {
    if (object.kind == SceneObject::Kind::Teleporter) {
        return teleporterColour;
    }
    if (object.open) {
        return object.kind == SceneObject::Kind::Chest ? coinColour : exitColour;
    }
    return std::nullopt;
}

/// A colour with its white taken out, since grey stone puts enough back.
Rgb deepened(sf::Color colour) {
    const Rgb rgb = toRgb(colour);
    return {rgb.x * rgb.x, rgb.y * rgb.y, rgb.z * rgb.z};
}

} // namespace

void World::advance(const Scene& scene, const std::vector<Cue>& cues, Float2 window, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F); // Floats grow too coarse to animate with.
    m_camera.fit(window);
    for (const Cue& cue : cues) {
        react(cue);
    }
    moveCurtain(scene, elapsed);
    if (scene.floorSerial != m_floorSerial || scene.mazeIndex != m_mazeIndex) {
        enter(scene);
    }
    m_camera.follow(scene.self, elapsed);

    m_terrain->follow(scene.maze);
    m_torch.cast(scene.maze->mask(), real(scene.self.feet), scene.torchRadius);
    m_terrain->remember(m_torch);

    m_gaits[scene.self.livery].advance(real(scene.self.velocity), elapsed);
    for (const SceneRacer& rival : scene.rivals) {
        m_gaits[rival.livery].advance(real(rival.velocity), elapsed);
    }
    const bool open = std::ranges::any_of(scene.objects, &SceneObject::open);
    m_opened = approach(m_opened, open ? 1 : 0, elapsed / 0.7F);
    m_selfOpacity = approach(m_selfOpacity, scene.finished ? 0 : 1, elapsed / 0.4F);
    emitSparks(scene, elapsed);
    m_particles.advance(elapsed);
}

void World::draw(sf::RenderTarget& target, const Scene& scene, float brightness) {
    brightness *= presence();
    shine(scene);
    m_lighting.draw(target, m_camera, *m_terrain, brightness);

    for (const SceneObject& object : scene.objects) {
        if (const float opacity = seen(object.centre); opacity > 0) {
            m_sprites->addObject(object, {opacity, lit(object.centre), m_opened}, m_seconds);
        }
    }
    for (const SceneRacer& rival : scene.rivals) {
        if (const float opacity = lit(rival.feet); opacity > 0) {
            m_sprites->addRacer(rival, m_gaits[rival.livery], opacity, m_seconds);
        }
    }
    // Last, so that it is in front when everyone starts on one spot.
    m_sprites->addRacer(scene.self, m_gaits[scene.self.livery], m_selfOpacity, m_seconds);
    m_sprites->addHalo(real(scene.self.feet) + Float2(0, -4), 26,
                       faded(teleporterColour, 0.35F * scene.teleportCharge));
    m_sprites->draw(target, m_camera, brightness);
    m_particles.draw(target, m_camera, brightness);
}

void World::enter(const Scene& scene) {
    m_particles.clear();
    if (scene.floorSerial == m_floorSerial) {
        m_particles.burst(real(scene.self.feet), {teleporterColour, 3, 80, 20, 1}, 40);
    } else {
        m_terrains.clear();
        m_gaits.clear();
        m_opened = 0;
        m_selfOpacity = scene.finished ? 0 : 1;
    }
    m_floorSerial = scene.floorSerial;
    m_mazeIndex = scene.mazeIndex;
    const Masonry masonry(m_art->theme(scene.theme), scatter(scene.floorSerial, scene.mazeIndex, 0));
    m_terrain = &m_terrains.try_emplace(scene.mazeIndex, masonry).first->second;
    m_camera.jumpTo(real(scene.self.feet));
    m_curtain = 1;
}

// The new maze arrives when the network brings it, so the curtain waits for the maze and not for a time.
void World::moveCurtain(const Scene& scene, float elapsed) {
    if (!scene.travel) {
        m_tripFrom.reset();
    } else if (!m_tripFrom) {
        m_tripFrom = m_mazeIndex;
    }
    const bool leaving = m_tripFrom == scene.mazeIndex;
    m_curtain = leaving ? approach(m_curtain, 1, elapsed / 0.14F) : approach(m_curtain, 0, elapsed / 0.3F);
}

void World::react(const Cue& cue) {
    if (!cue.self) {
        return;
    }
    const Float2 where = real(cue.where) + Float2(0, -4);
    switch (cue.kind) {
    case Cue::Kind::Coin:
        m_particles.burst(where, {coinColour, 2, 60, 30, 0.7F}, 20);
        break;
    case Cue::Kind::QuotaMet:
        m_particles.burst(where, {exitColour, 6, 130, 10, 1.1F}, 56);
        break;
    case Cue::Kind::Teleport:
        m_particles.burst(where, {teleporterColour, 4, 50, 200, 0.6F}, 32);
        break;
    case Cue::Kind::Stun:
        m_particles.burst(where, {{255, 90, 70}, 2, 80, -90, 0.6F}, 18);
        break;
    case Cue::Kind::Finish:
        for (const sf::Color colour : {coinColour, exitColour, sf::Color::White}) {
            m_particles.burst(where, {colour, 2, 170, -16, 1.8F}, 40);
        }
        break;
    }
}

void World::emitSparks(const Scene& scene, float elapsed) {
    const Float2 feet = real(scene.self.feet);
    const float side = m_gaits[scene.self.livery].facing < Gait::Facing::Left ? 1 : -1;
    m_particles.trickle(feet + Float2(6 * side, -13), {{255, 140, 50}, 1, 7, 36, 0.9F}, 4 * m_selfOpacity * elapsed);
    m_particles.trickle(feet + Float2(0, -3), {teleporterColour, 18, -70, 0, 0.4F},
                        120 * scene.teleportCharge * elapsed);
    for (const SceneObject& object : scene.objects) {
        if (const std::optional<sf::Color> colour = radiance(object)) {
            m_particles.trickle(real(object.centre), {*colour, 5, 3, 40, 1.3F}, 10 * lit(object.centre) * elapsed);
        }
    }
}

void World::shine(const Scene& scene) {
    const PixelMask& mask = scene.maze->mask();
    m_lighting.begin(m_camera);
    m_lighting.addTorch(m_torch, m_terrain->masonry().torchColour() * flicker(m_seconds, 0));

    int lamps = 0;
    for (const SceneRacer& rival : scene.rivals) {
        // A rival's light fades with the rival, or it would give away one that is hidden. It also yields to the own.
        const float apart = smoothStep(4, 44, magnitude(real(rival.feet) - real(scene.self.feet)));
        const float strength = lit(rival.feet) * apart * flicker(m_seconds, rival.livery + 1);
        if (strength > 0.02F && ++lamps <= maxRivalLamps) {
            const Rgb colour = mix(deepened(liveryColour(rival.livery)), Rgb(1, 0.7F, 0.4F), 0.45F);
            m_lighting.addLamp(mask, real(rival.feet), 40, colour * (0.85F * strength));
        }
    }
    for (const SceneObject& object : scene.objects) {
        const std::optional<sf::Color> colour = radiance(object);
        if (colour && seen(object.centre) > 0) {
            const float strength = seen(object.centre) * (object.open ? m_opened : 1);
            m_lighting.addLamp(mask, real(object.centre), 42, deepened(*colour) * (1.1F * strength));
        }
    }
}

} // namespace mazerace::client
