#include "client/features/combat/EnemyLayer.hpp"

#include "client/features/combat/AttackLook.hpp"
#include "client/features/combat/ExplosionLook.hpp"
#include "client/features/combat/ProjectileLook.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t mostFlares = 12;

const auto enemySheets = [] {
    std::map<ThingKind, Sheet> sheets;
    for (const SpeciesLook& look : enemyLooks) {
        sheets[look.kind] = declareSheet("enemies/" + std::string(look.sheet) + ".png",
                                         Pixel{SpeciesLook::poses, look.facings * look.phases} * look.cell);
    }
    return sheets;
}();

int deathColumn(const SpeciesLook& look, float progress, float seconds) {
    if (!look.boss()) {
        return 10 + std::min(3, floored(progress * 5));
    }
    if (progress < bossBurstsAt) {
        return 10 + (floored(seconds * 4) & 1);
    }
    return progress < bossBurstsAt + 0.05F ? 12 : 13;
}

int poseColumn(const SpeciesLook& look, const SceneEnemy& enemy, float walked, float seconds) {
    switch (enemy.pose) {
    case Pose::Warning:
        return enemy.progress < 0.3F ? 6 : 7;
    case Pose::Striking:
        return 8;
    case Pose::Recovering:
        return 9;
    case Pose::Dying:
        return deathColumn(look, enemy.progress, seconds);
    case Pose::Resting:
    case Pose::Hunting:
        break;
    }
    if (walked > 0 || enemy.pose == Pose::Hunting) {
        return 2 + (floored(walked / look.stride) & 3);
    }
    return floored(seconds * 1.3F) & 1;
}

/// `facing` is in radians, and `walked` in pixels: 0 for one that stands.
Rect enemyFrame(const SceneEnemy& enemy, float facing, float walked, float seconds) {
    const SpeciesLook& look = enemyLookOf(enemy.kind);
    const int row = std::clamp(enemy.phase, 0, look.phases - 1) * look.facings + turnOf(facing, look.facings);
    return enemySheets.at(look.kind).cell(poseColumn(look, enemy, walked, seconds), row * look.cell, look.cell);
}

bool attacking(const SceneEnemy& enemy) {
    return enemy.pose == Pose::Warning || enemy.pose == Pose::Striking || enemy.pose == Pose::Recovering;
}

/// Rises to 1 as a boss is about to fly apart. It is 0 for any other.
float throesOf(const SceneEnemy& enemy) {
    const bool writhing = enemy.pose == Pose::Dying && enemyLookOf(enemy.kind).boss() && enemy.progress < bossBurstsAt;
    return writhing ? enemy.progress / bossBurstsAt : 0;
}

bool hasBurst(const SceneEnemy& enemy) {
    return enemy.pose == Pose::Dying && enemy.progress >= bossBurstsAt;
}

/// It runs on by the clock, and strays from what was sent by no more than the step in which that comes.
float smoothProgress(const SceneEnemy& before, const SceneEnemy& enemy, float elapsed) {
    constexpr float step = 0.125F;
    const Move& move = moveOf(enemy.attack);
    const Tick attackTicks = enemy.pose == Pose::Warning ? move.warningTicks : move.strikeTicks;
    const Tick ticks = enemy.pose == Pose::Dying ? speciesOf(enemy.kind).dyingTicks : attackTicks;
    const float run = (before.pose == enemy.pose ? before.progress : 0) + elapsed * ticksPerSecond / real(ticks);
    return saturate(std::clamp(run, enemy.progress - step, enemy.progress + step / 2));
}

/// How far it has vanished in a blink, from 0 to 1.
float absenceOf(const SceneEnemy& enemy) {
    if (enemy.attack != Attack::Blink) {
        return 0;
    }
    if (enemy.pose == Pose::Warning) {
        return smoothStep(0.45F, 0.95F, enemy.progress);
    }
    return enemy.pose == Pose::Striking ? smoothStep(0.9F, 0.1F, enemy.progress) : 0;
}

/// A blink draws it out into a line, and an implosion shrinks it to a point.
Float2 stretchOf(const SceneEnemy& enemy) {
    const bool implodes = enemyLookOf(enemy.kind).end == BossEnd::Implodes;
    const float size = implodes ? mix(1.0F, 0.1F, smoothStep(0.7F, 1, throesOf(enemy))) : 1;
    return Float2(1 - 0.96F * absenceOf(enemy), 1 + 0.6F * absenceOf(enemy)) * size;
}

/// How white a hit turns it. A full flash would hide what is hit often: a boss, or a blaster's target.
float flashOf(const SpeciesLook& look, float freshness, bool steady) {
    if (look.overhead) {
        return (steady || look.boss() ? 0.25F : 0.8F) * freshness * freshness;
    }
    return saturate(1.5F * freshness) * (steady || look.boss() ? 0.35F : 0.95F);
}

float opacityOf(const SceneEnemy& enemy, const ViewContext& viewing) {
    return viewing.lit(real(enemy.feet)) * (enemy.pose == Pose::Dying ? smoothStep(1, 0.85F, enemy.progress) : 1);
}

/// How brightly it shines, from 0 to about 1. Those that shoot do so as they charge up, and a boss always does.
float shineOf(const SceneEnemy& enemy) {
    const bool boss = enemyLookOf(enemy.kind).boss();
    const bool charges = boss || moveOf(enemy.attack).bolts > 0;
    const float least = boss ? 0.55F : 0;
    if (enemy.pose == Pose::Dying) {
        return boss ? 0.55F + throesOf(enemy) : 0;
    }
    if (charges && enemy.pose == Pose::Warning) {
        return mix(least, 1.0F, enemy.progress);
    }
    return charges && enemy.pose == Pose::Striking ? mix(1.0F, least, enemy.progress) : least;
}

Rgba lightColourOf(const SceneEnemy& enemy) {
    return enemyLookOf(enemy.kind).lightIn(enemy.phase);
}

float wantedFacing(const SceneEnemy& enemy, float present) {
    if (attacking(enemy) || enemyLookOf(enemy.kind).rooted) {
        return enemy.facing;
    }
    const bool walks = enemy.pose != Pose::Dying && magnitude(real(enemy.velocity)) > 6;
    return walks ? radiansAlong(real(enemy.velocity)) : present;
}

void addHealthBar(Mesh& mesh, const Camera& camera, const SceneEnemy& enemy, float trailing, float opacity) {
    const float width = real(2 * speciesOf(enemy.kind).radiusPixels) * camera.zoom();
    const float edge = std::ceil(camera.zoom() / 2);
    const Float2 size(width, std::ceil(1.3F * camera.zoom()));
    const Float2 corner =
        camera.toWindow(real(enemy.feet) - Float2(0, enemyLookOf(enemy.kind).height + 3)) - snapped(size / 2.0F);
    mesh.addRectangle(corner - Float2(edge, edge), size + Float2(edge, edge) * 2.0F, faded({20, 17, 28}, opacity));
    mesh.addRectangle(corner, {width * trailing, size.y}, faded({255, 240, 220}, opacity));
    mesh.addRectangle(corner, {std::ceil(width * enemy.health), size.y}, faded(dangerColour, opacity));
}

void addDeathRays(Mesh& mesh, const Camera& camera, const SceneEnemy& enemy, float opacity) {
    constexpr int rays = 11;
    const float throes = throesOf(enemy);
    const Float2 heart = camera.toWindow(real(enemy.feet) + Float2(0, enemyLookOf(enemy.kind).overhead ? 0 : -9));
    for (int ray = 0; ray < rays; ++ray) {
        const float grown = smoothStep(0, 0.2F, throes - 0.8F * real(ray) / rays);
        const float angle = real(ray) * 2.4F + throes * 0.5F;
        const float length = grown * (50 + 35 * chanceOf(ray, 0)) * camera.zoom();
        const Rgba tip = faded(lightColourOf(enemy), 0);
        mesh.addTriangle({heart, faded({255, 250, 230}, 0.9F * opacity)}, {heart + heading(angle - 0.1F) * length, tip},
                         {heart + heading(angle + 0.1F) * length, tip});
    }
}

void addStrike(Effects& effects, const SceneEnemy& enemy, Attack attack) {
    const Float2 feet = real(enemy.feet);
    const SpeciesLook& look = enemyLookOf(enemy.kind);
    if (!look.hovers) {
        effects.dust.burst(feet, {{255, 236, 208, 90}, 3 * look.shadow, 25 * look.shadow, 10, 0.5F, 2},
                           rounded(6 * look.shadow));
    }
    if (const Move& move = moveOf(attack); look.boss() && move.bolts == 0 && move.dashSpeed == 0) {
        const bool lands = move.reachPixels > 0;
        effects.ripples.push_back(
            {feet, lightColourOf(enemy), lands ? real(move.reachPixels) : 70, lands ? 0.45F : 0.8F});
        effects.sparks.burst(feet, {lightColourOf(enemy), 14, 110, 0, 0.5F, 1.3F}, 40);
        if (attack != Attack::Blink) {
            effects.jolt(lands ? 0.45F : 0.3F);
        }
    }
}

/// Of a boss that goes from one place to another without crossing the space between.
void addBlink(Effects& effects, Float2 from, Float2 to, Rgba colour) {
    effects.sparks.burst(from, {.colour = colour, .spread = 6, .speed = 90, .seconds = 0.6F, .size = 1.4F}, 40);
    effects.ripples.push_back({from, colour, 30, 0.4F});
    for (int step = 0; step < 20; ++step) {
        effects.sparks.burst(mix(from, to, real(step) / 20), {colour, 3, 14, 0, 0.25F + real(step) / 40}, 2);
    }
}

} // namespace

Rect beastFrame(int phase, float seconds) {
    return enemyFrame({.kind = kind::beast, .phase = phase}, 0, 0, seconds);
}

void EnemyLayer::advance(const LayerInput& input, LayerOutput& output) {
    const float elapsed = input.elapsed;
    const CombatScene last = std::exchange(m_fight, combatSceneOf(input.things));
    std::erase_if(m_animations, [&](const auto& entry) { return findById(m_fight.enemies, entry.first) == nullptr; });
    for (SceneEnemy& enemy : m_fight.enemies) {
        const SceneEnemy* found = findById(last.enemies, enemy.id);
        const SceneEnemy before = found != nullptr ? *found : enemy;
        enemy.progress = smoothProgress(before, enemy, elapsed);

        const Animation fresh{.facing = wantedFacing(enemy, chanceOf(enemy.id, 0) * fullTurn), .health = enemy.health};
        Animation& now = m_animations.try_emplace(enemy.id, fresh).first->second;
        const SpeciesLook& look = enemyLookOf(enemy.kind);
        const bool whirs = look.hovers && (!look.boss() || enemy.phase > 0);
        const float speed = whirs ? 8 * look.stride : magnitude(real(enemy.velocity));
        now.facing += std::remainder(wantedFacing(enemy, now.facing) - now.facing, fullTurn) * easing(18, elapsed);
        now.facing += look.spun ? 16 * throesOf(enemy) * elapsed : 0;
        now.walked = speed > 6 ? now.walked + speed * elapsed : 0;
        now.flash = approach(now.flash, 0, elapsed / 0.14F);
        now.warnedAt = enemy.pose == Pose::Warning && enemy.progress < 0.5F ? real(enemy.feet) : now.warnedAt;
        for (const SceneEvent& shown : input.events) {
            if (shown.event.entity == enemy.id && input.viewing.lit(real(enemy.feet)) > 0.2F) {
                react(shown.event, enemy, output.effects, input.viewing);
            }
        }
        now.health = std::max(enemy.health, now.health - elapsed * (1 - now.flash));
        if (look.boss() && input.viewing.lit(real(enemy.feet)) > 0) {
            addBossEffects(before, enemy, output.effects, input);
        }
    }
}

void EnemyLayer::react(const Event& event, const SceneEnemy& enemy, Effects& effects, const ViewContext& viewing) {
    Animation& animation = m_animations.at(enemy.id);
    const Float2 body = real(enemy.feet) + liftOf(enemy.kind);
    const Rgba debris = solidColour(enemyLookOf(enemy.kind).debris);
    if (event.kind == event::enemyHurt && event.amount == 0) {
        animation.flash = 1;
        effects.debris.burst(body, {debris, 2, 65, -150, 0.45F, 1.3F}, 5);
    } else if (event.kind == event::enemyDied && enemyLookOf(enemy.kind).overhead) {
        animation.flash = 1;
        explode(effects, real(enemy.feet), 32, debris);
    } else if (event.kind == event::enemyDied) {
        animation.flash = 1;
        effects.debris.burst(body, {debris, 3, 85, -150, 0.65F, 1.7F}, 18);
        effects.sparks.burst(body, {paler(debris, 0.4F), 2, 70, 0, viewing.steady ? 0.2F : 0.4F}, 12);
    } else if (event.kind == event::enemyStruck) {
        const auto attack = static_cast<Attack>(std::clamp(event.amount, 0, static_cast<int>(lastOf(Attack{}))));
        addStrike(effects, enemy, attack);
        if (attack == Attack::Blink && animation.warnedAt) {
            addBlink(effects, *animation.warnedAt, real(enemy.feet), lightColourOf(enemy));
        }
    }
}

void EnemyLayer::addBossEffects(const SceneEnemy& before, const SceneEnemy& enemy, Effects& effects,
                                const LayerInput& input) const {
    if (hasBurst(enemy) && !hasBurst(before)) {
        SpriteBatch::Piece body = bodyOf(before, input.viewing);
        body.scale = {1, 1};
        burstBoss(effects, enemy, body);
    }
    if (throesOf(enemy) > 0 || !enemyLookOf(enemy.kind).overhead) {
        convulse(effects, enemy, throesOf(before), throesOf(enemy), input.elapsed);
    }
    if (enemy.attack == Attack::Ram && enemy.pose == Pose::Striking && magnitude(real(enemy.velocity)) > 6) {
        exhaust(effects, real(enemy.feet) - heading(enemy.facing) * 16.0F, enemy.facing + fullTurn / 2, 4,
                input.elapsed);
    }
}

SpriteBatch::Piece EnemyLayer::bodyOf(const SceneEnemy& enemy, const ViewContext& viewing) const {
    const SpeciesLook& look = enemyLookOf(enemy.kind);
    const Animation& animation = m_animations.at(enemy.id);
    const Float2 feet = real(enemy.feet);
    const float seconds = viewing.seconds + chanceOf(enemy.id, 1);
    const float warning = enemy.pose == Pose::Warning && !look.rooted ? 0.6F * enemy.progress : 0;
    const float tremble = (warning + 1.5F * throesOf(enemy)) * std::sin(viewing.seconds * 70);
    const float bob = look.hovers && animation.walked > 0 && enemy.pose != Pose::Dying ? std::sin(seconds * 3) : 0;
    const bool wrecked = look.overhead && hasBurst(enemy);
    return {.depth = wrecked ? floorDepth : feet.y,
            .centre = feet + Float2(tremble, bob + real(look.cell) / 2 - real(look.feet)),
            .source = enemyFrame(enemy, animation.facing, animation.walked, seconds),
            .scale = stretchOf(enemy),
            .angle = look.spun && !wrecked ? animation.facing : 0};
}

void EnemyLayer::addSprites(SpriteBatch& sprites, const ViewContext& viewing) const {
    for (const SceneEnemy& enemy : m_fight.enemies) {
        const float opacity = opacityOf(enemy, viewing);
        if (opacity <= 0) {
            continue;
        }
        const SpeciesLook& look = enemyLookOf(enemy.kind);
        const Animation& animation = m_animations.at(enemy.id);
        const Float2 feet = real(enemy.feet);
        const float throes = throesOf(enemy);
        sprites.setVelocity(enemy.velocity);
        SpriteBatch::Piece body = bodyOf(enemy, viewing);
        body.tint = faded(white, opacity);
        if (body.depth != floorDepth) {
            sprites.addShadow(feet + Float2(0, (look.hovers ? 6 : 1.8F) * look.shadow), look.shadow * body.scale.x,
                              opacity);
        }

        const float flash = flashOf(look, animation.flash, viewing.steady);
        sprites.addWashed(body, faded(body.tint, std::max({flash, throes * throes * throes, absenceOf(enemy)})));
        if (enemy.kind == kind::watcher && enemy.phase > 0 && enemy.pose != Pose::Dying) {
            const Float2 gaze = heading(animation.facing);
            sprites.add({body.depth, body.centre + Float2(4 * gaze.x, enemy.pose == Pose::Recovering ? 0 : 3 * gaze.y),
                         relicSheet.cell(7, 0), body.tint});
        }
        sprites.addHalo(feet - Float2(0, look.overhead ? 0 : look.height / 2), look.height,
                        faded(lightColourOf(enemy), (look.boss() ? 0.25F : 0.6F) * shineOf(enemy) * opacity));
    }
    addMissileSprites(sprites, m_fight, viewing);
}

void EnemyLayer::addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const {
    addWarnings(mesh, camera, m_fight, viewing);
}

void EnemyLayer::addInAir(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const {
    addStreaks(mesh, camera, m_fight, viewing);
    addBeams(mesh, camera, m_fight, viewing);
    for (const SceneEnemy& enemy : m_fight.enemies) {
        const float opacity = camera.zoom() >= smallestSpriteZoom ? opacityOf(enemy, viewing) * viewing.dimming : 0;
        if (opacity > 0 && enemy.pose != Pose::Dying && enemy.health < 1) {
            addHealthBar(mesh, camera, enemy, m_animations.at(enemy.id).health, opacity);
        }
        const BossEnd end = enemyLookOf(enemy.kind).end;
        if (opacity > 0 && throesOf(enemy) > 0 && (end == BossEnd::Shatters || end == BossEnd::Ascends)) {
            addDeathRays(mesh, camera, enemy, opacity);
        }
    }
}

std::vector<Flare> EnemyLayer::flares(const ViewContext& viewing) const {
    std::vector<Flare> flares;
    for (const SceneEnemy& enemy : m_fight.enemies) {
        if (const float shine = shineOf(enemy) * opacityOf(enemy, viewing); shine > 0) {
            flares.push_back({real(enemy.feet), 3.4F * real(speciesOf(enemy.kind).radiusPixels) + 6,
                              deepened(lightColourOf(enemy)) * (1.3F * shine)});
        }
    }
    addMissileFlares(flares, m_fight, viewing);

    const auto reach = [](const Flare& flare) { return flare.radius * flare.colour.peak(); };
    std::erase_if(flares, [&](const Flare& flare) { return reach(flare) < 1; });
    std::ranges::stable_sort(flares, std::greater(), reach);
    flares.resize(std::min(flares.size(), mostFlares));
    return flares;
}

} // namespace mazerace::client
