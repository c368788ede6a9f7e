#include "client/features/combat/ProjectileLook.hpp"

namespace mazerace::client {
namespace {

constexpr float flashSeconds = 0.09F;

const Float2 missileLift(0, -3);

struct TracerLook {
    float barrel = 0; ///< From the grip to the muzzle.
    float width = 0;
    float seconds = 0;
    float chase = 0; ///< How far its tail has run after its head by the end.
    float flash = 0;
};

/// In the order of Weapon.
constexpr std::array<TracerLook, weaponCount> tracerLooks{{
    {.barrel = 6, .width = 1.3F, .seconds = 0.13F, .chase = 1, .flash = 6},
    {.barrel = 9, .width = 1.1F, .seconds = 0.15F, .chase = 1, .flash = 9},
    {.barrel = 12, .width = 3.6F, .seconds = 0.2F, .chase = 0, .flash = 8},
    {.barrel = 8, .width = 1.7F, .seconds = 0.14F, .chase = 1, .flash = 8},
}};

const TracerLook& tracerLookOf(const SceneShot& shot) {
    return tracerLooks.at(static_cast<std::size_t>(shot.weapon));
}

float aimOf(const SceneShot& shot) {
    return std::atan2(shot.to.y - shot.from.y, shot.to.x - shot.from.x);
}

/// At point-blank range it is no further out than the target.
Float2 muzzleOf(const SceneShot& shot) {
    const float room = std::max(0.0F, magnitude(real(shot.to) - real(shot.from)) - 3);
    const float aim = aimOf(shot);
    const Float2 grip = shot.weapon == Weapon::Blaster ? Float2() : gripOffset(aim);
    return real(shot.from) + grip + heading(aim) * std::min(tracerLookOf(shot).barrel, room);
}

/// Visits one pellet of each shot that has only just been fired, with the flash's strength.
template <typename Visit>
void forEachFlash(const CombatScene& fight, const ViewContext& viewing, const Visit& visit) {
    const SceneShot* last = nullptr;
    for (const SceneShot& shot : fight.shots) {
        if (shot.age < flashSeconds && (last == nullptr || last->seat != shot.seat || last->age != shot.age)) {
            visit(shot, (1 - shot.age / flashSeconds) * viewing.lit(real(shot.from)));
        }
        last = &shot;
    }
}

/// It swells from its tail to its head, and shows only where the ground beneath it does.
void addStreak(Mesh& mesh, const Camera& camera, std::pair<Float2, Float2> line, float width, Rgba colour, float tail,
               Float2 lift, const ViewContext& viewing) {
    const Float2 from = line.first;
    const Float2 way = line.second - from;
    const float length = std::max(magnitude(way), 0.01F);
    const Float2 across = Float2(-way.y, way.x) * (std::max(1.0F, width * camera.zoom()) / (2 * length));
    const Float2 start = camera.toWindow(from);
    const int steps = 1 + floored(length / 10);
    const auto vertex = [&](int step, float side) {
        const float share = real(step) / real(steps);
        const float swell = mix(tail, 1.0F, share);
        return Vertex(start + way * (share * camera.zoom()) + across * (side * (0.5F + 0.5F * swell)),
                      faded(colour, swell * viewing.lit(from + way * share - lift) * viewing.dimming));
    };
    for (int step = 0; step < steps; ++step) {
        mesh.addQuad(vertex(step, -1), vertex(step + 1, -1), vertex(step + 1, 1), vertex(step, 1));
    }
}

void addTracer(Mesh& mesh, const Camera& camera, const SceneShot& shot, const ViewContext& viewing) {
    const TracerLook& look = tracerLookOf(shot);
    const float life = saturate(shot.age / look.seconds);
    const Float2 lift = liftOf(shot.weapon);
    const Float2 end = real(shot.to) + lift;
    const std::pair line(mix(muzzleOf(shot), end, look.chase * life * 0.9F), end);
    const float width = look.width * (1 - 0.6F * life);
    const float opacity = 1 - life * life;
    const float tail = 1 - 0.7F * look.chase;
    addStreak(mesh, camera, line, 2.2F * width, faded(weaponColour(shot.weapon), 0.55F * opacity), tail, lift, viewing);
    addStreak(mesh, camera, line, 0.7F * width, faded(white, opacity), tail, lift, viewing);
}

void addFlash(Mesh& mesh, const Camera& camera, const SceneShot& shot, float opacity) {
    const Float2 at = camera.toWindow(muzzleOf(shot));
    for (const float share : {1.0F, 0.55F}) {
        const Rgba colour = faded(share < 1 ? white : weaponColour(shot.weapon), opacity);
        for (const float turn : {-1.0F, 0.0F, 1.0F}) {
            const Float2 ahead = heading(aimOf(shot) + turn) *
                                 (tracerLookOf(shot).flash * share * (1 - 0.4F * std::abs(turn)) * camera.zoom());
            const Float2 aside = Float2(-ahead.y, ahead.x) * 0.26F;
            mesh.addQuad({at, colour}, {at + ahead * 0.35F + aside, colour}, {at + ahead, colour},
                         {at + ahead * 0.35F - aside, colour});
        }
    }
}

} // namespace

Float2 liftOf(Weapon weapon) {
    return weapon == Weapon::Blaster ? Float2() : missileLift;
}

Float2 liftOf(ThingKind source) {
    return enemyLookOf(source).overhead ? Float2() : missileLift;
}

Rgba boltColour(ThingKind source, const CombatScene& fight) {
    const auto enemy = std::ranges::find(fight.enemies, source, &SceneEnemy::kind);
    const SpeciesLook& look = enemyLookOf(source);
    return look.lightIn(enemy != fight.enemies.end() ? enemy->phase : look.phases);
}

void addMissileFlares(std::vector<Flare>& flares, const CombatScene& fight, const ViewContext& viewing) {
    if (!viewing.steady) {
        forEachFlash(fight, viewing, [&](const SceneShot& shot, float strength) {
            flares.push_back({real(shot.from), 40, toRgb(weaponColour(shot.weapon)) * (1.1F * strength)});
        });
    }
    for (const SceneBolt& bolt : fight.bolts) {
        flares.push_back({real(bolt.centre), 20,
                          deepened(boltColour(bolt.source, fight)) * (1.3F * viewing.lit(real(bolt.centre)))});
    }
}

void addMissileSprites(SpriteBatch& sprites, const CombatScene& fight, const ViewContext& viewing) {
    for (const SceneBolt& bolt : fight.bolts) {
        if (const float opacity = viewing.lit(real(bolt.centre)); opacity > 0) {
            const Rgba colour = faded(boltColour(bolt.source, fight), opacity);
            const Float2 centre = real(bolt.centre) + liftOf(bolt.source);
            const float depth = bolt.centre.y + 2 * tilePixels; // Nothing may hide one.
            sprites.setVelocity(bolt.velocity);
            sprites.addShadow(centre + Float2(0, 6), 0.6F, opacity);
            sprites.add({depth, centre, gearSheet.cell(3 + (floored(viewing.seconds * 16) & 3), 32), colour});
            sprites.add({depth, centre, gearSheet.cell(7, 32), faded(white, opacity)});
            sprites.addHalo(centre, 12, faded(colour, 0.4F));
        }
    }
    sprites.setVelocity({});
    for (const SceneShot& shot : fight.shots) {
        if (shot.hit && !viewing.steady) {
            sprites.addHalo(
                real(shot.to) + liftOf(shot.weapon), 9,
                faded(weaponColour(shot.weapon), saturate(0.7F - 6 * shot.age) * viewing.lit(real(shot.to))));
        }
    }
}

void addStreaks(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing) {
    for (const SceneBolt& bolt : fight.bolts) {
        const Float2 way = real(bolt.velocity);
        const Float2 head = real(bolt.centre) + liftOf(bolt.source) - way * (4 / std::max(magnitude(way), 1.0F));
        addStreak(mesh, camera, {head - way * 0.1F, head}, 4, faded(boltColour(bolt.source, fight), 0.8F), 0,
                  liftOf(bolt.source), viewing);
    }
    for (const SceneShot& shot : fight.shots) {
        addTracer(mesh, camera, shot, viewing);
    }
    forEachFlash(fight, viewing, [&](const SceneShot& shot, float strength) {
        addFlash(mesh, camera, shot, saturate(strength * (viewing.steady ? 0.5F : 2.5F)) * viewing.dimming);
    });
}

} // namespace mazerace::client
