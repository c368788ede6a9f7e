#include "client/render/Enemies.hpp"

#include "client/render/Missiles.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t mostFlares = 12;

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
    const bool implodes = enemyLookOf(enemy.kind).end == EnemyLook::End::Implodes;
    const float size = implodes ? mix(1.0F, 0.1F, smoothStep(0.7F, 1, throesOf(enemy))) : 1;
    return Float2(1 - 0.96F * absenceOf(enemy), 1 + 0.6F * absenceOf(enemy)) * size;
}

/// How white a hit turns it. A full flash would hide what is hit often: a boss, or a blaster's target.
float flashOf(const EnemyLook& look, float freshness, bool steady) {
    if (look.overhead) {
        return (steady || look.boss() ? 0.25F : 0.8F) * freshness * freshness;
    }
    return saturate(1.5F * freshness) * (steady || look.boss() ? 0.35F : 0.95F);
}

float opacityOf(const SceneEnemy& enemy, const Viewing& viewing) {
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

sf::Color lightColourOf(const SceneEnemy& enemy) {
    return solidColour(enemyLookOf(enemy.kind).lightIn(enemy.phase));
}

float wantedFacing(const SceneEnemy& enemy, float present) {
    if (attacking(enemy) || enemyLookOf(enemy.kind).rooted) {
        return enemy.facing;
    }
    const bool walks = enemy.pose != Pose::Dying && magnitude(real(enemy.velocity)) > 6;
    return walks ? std::atan2(enemy.velocity.y, enemy.velocity.x) : present;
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
        const sf::Color tip = faded(lightColourOf(enemy), 0);
        mesh.addTriangle({heart, faded({255, 250, 230}, 0.9F * opacity)}, {heart + heading(angle - 0.1F) * length, tip},
                         {heart + heading(angle + 0.1F) * length, tip});
    }
}

} // namespace

void Enemies::advance(const Fray& fray, Effects& effects, const Viewing& viewing, float elapsed) {
    const Fray last = std::exchange(m_fray, fray);
    std::erase_if(m_animations, [&](const auto& entry) {
        return std::ranges::find(fray.enemies, entry.first, &SceneEnemy::id) == fray.enemies.end();
    });
    for (SceneEnemy& enemy : m_fray.enemies) {
        const auto found = std::ranges::find(last.enemies, enemy.id, &SceneEnemy::id);
        const SceneEnemy before = found != last.enemies.end() ? *found : enemy;
        enemy.progress = smoothProgress(before, enemy, elapsed);

        const Animation fresh{.facing = wantedFacing(enemy, chanceOf(enemy.id, 0) * fullTurn), .health = enemy.health};
        Animation& now = m_animations.try_emplace(enemy.id, fresh).first->second;
        const EnemyLook& look = enemyLookOf(enemy.kind);
        const bool whirs = look.hovers && (!look.boss() || enemy.phase > 0);
        const float speed = whirs ? 8 * look.stride : magnitude(real(enemy.velocity));
        now.facing += std::remainder(wantedFacing(enemy, now.facing) - now.facing, fullTurn) * easing(18, elapsed);
        now.facing += look.spun ? 16 * throesOf(enemy) * elapsed : 0;
        now.walked = speed > 6 ? now.walked + speed * elapsed : 0;
        now.flash = before.hits != enemy.hits && !isArmoured(enemy) ? 1 : approach(now.flash, 0, elapsed / 0.14F);
        now.health = std::max(enemy.health, now.health - elapsed * (1 - now.flash));
        if (look.boss() && viewing.lit(real(enemy.feet)) > 0) {
            addEffects(before, enemy, effects, viewing, elapsed);
        }
    }
}

void Enemies::addEffects(const SceneEnemy& before, const SceneEnemy& enemy, Effects& effects, const Viewing& viewing,
                         float elapsed) const {
    const Float2 feet = real(enemy.feet);
    if (hasBurst(enemy) && !hasBurst(before)) {
        Sprites::Piece body = bodyOf(before, viewing);
        body.scale = {1, 1};
        effects.finish(enemy, body);
    }
    if (throesOf(enemy) > 0 || !enemyLookOf(enemy.kind).overhead) {
        effects.convulse(enemy, throesOf(before), throesOf(enemy), elapsed);
    }
    if (enemy.attack == Attack::Blink && before.pose == Pose::Warning && enemy.pose != Pose::Warning) {
        effects.blink(real(before.feet), feet, lightColourOf(enemy));
    }
    if (enemy.attack == Attack::Ram && enemy.pose == Pose::Striking && magnitude(real(enemy.velocity)) > 6) {
        effects.exhaust(feet - heading(enemy.facing) * 16.0F, enemy.facing + fullTurn / 2, 4, elapsed);
    }
}

Sprites::Piece Enemies::bodyOf(const SceneEnemy& enemy, const Viewing& viewing) const {
    const EnemyLook& look = enemyLookOf(enemy.kind);
    const Animation& animation = animationOf(enemy);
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

void Enemies::addSprites(Sprites& sprites, const Viewing& viewing) const {
    for (const SceneEnemy& enemy : m_fray.enemies) {
        const float opacity = opacityOf(enemy, viewing);
        if (opacity <= 0) {
            continue;
        }
        const EnemyLook& look = enemyLookOf(enemy.kind);
        const Animation& animation = animationOf(enemy);
        const Float2 feet = real(enemy.feet);
        const float throes = throesOf(enemy);
        Sprites::Piece body = bodyOf(enemy, viewing);
        body.tint = faded(sf::Color::White, opacity);
        if (body.depth != floorDepth) {
            sprites.addShadow(feet + Float2(0, (look.hovers ? 6 : 1.8F) * look.shadow), look.shadow * body.scale.x,
                              opacity);
        }

        const float flash = flashOf(look, animation.flash, viewing.steady);
        sprites.addWashed(body, faded(body.tint, std::max({flash, throes * throes * throes, absenceOf(enemy)})));
        if (enemy.kind == kind::watcher && enemy.phase > 0 && enemy.pose != Pose::Dying) {
            const Float2 gaze = heading(animation.facing);
            sprites.add({body.depth, body.centre + Float2(4 * gaze.x, enemy.pose == Pose::Recovering ? 0 : 3 * gaze.y),
                         pupilFrame(), body.tint});
        }
        sprites.addHalo(feet - Float2(0, look.overhead ? 0 : look.height / 2), look.height,
                        faded(lightColourOf(enemy), (look.boss() ? 0.25F : 0.6F) * shineOf(enemy) * opacity));
    }
}

void Enemies::drawInAir(sf::RenderTarget& target, const Camera& camera, const Viewing& viewing) const {
    Mesh mesh;
    for (const SceneEnemy& enemy : m_fray.enemies) {
        const float opacity = opacityOf(enemy, viewing) * viewing.dimming;
        if (opacity > 0 && enemy.pose != Pose::Dying && enemy.health < 1) {
            addHealthBar(mesh, camera, enemy, animationOf(enemy).health, opacity);
        }
        const EnemyLook::End end = enemyLookOf(enemy.kind).end;
        if (opacity > 0 && throesOf(enemy) > 0 && (end == EnemyLook::End::Shatters || end == EnemyLook::End::Ascends)) {
            addDeathRays(mesh, camera, enemy, opacity);
        }
    }
    mesh.flush(target);
}

bool behindEnemy(Float2 feet, const Fray& fray) {
    return std::ranges::any_of(fray.enemies, [&](const SceneEnemy& enemy) {
        const EnemyLook& look = enemyLookOf(enemy.kind);
        const Float2 gap = real(enemy.feet) - feet;
        return gap.y > 0 && gap.y < look.height && 2 * std::abs(gap.x) < real(look.cell);
    });
}

std::vector<Flare> flaresOf(const Fray& fray, const Viewing& viewing) {
    std::vector<Flare> flares;
    for (const SceneEnemy& enemy : fray.enemies) {
        if (const float shine = shineOf(enemy) * opacityOf(enemy, viewing); shine > 0) {
            flares.push_back({real(enemy.feet), 3.4F * real(speciesOf(enemy.kind).radiusPixels) + 6,
                              deepened(lightColourOf(enemy)) * (1.3F * shine)});
        }
    }
    addMissileFlares(flares, fray, viewing);

    const auto reach = [](const Flare& flare) {
        return flare.radius * std::max({flare.colour.x, flare.colour.y, flare.colour.z});
    };
    std::erase_if(flares, [&](const Flare& flare) { return reach(flare) < 1; });
    std::ranges::stable_sort(flares, std::greater(), reach);
    flares.resize(std::min(flares.size(), mostFlares));
    return flares;
}

} // namespace mazerace::client
