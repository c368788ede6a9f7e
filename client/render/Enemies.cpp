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
    const Float2 heart = camera.toWindow(real(enemy.feet) + Float2(0, -9));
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
    std::map<int, Animation> animations;
    for (const SceneEnemy& enemy : fray.enemies) {
        const bool burst = enemy.pose == Pose::Dying && enemy.progress >= bossBurstsAt;
        const Animation fresh{.facing = wantedFacing(enemy, chanceOf(enemy.id, 0) * fullTurn),
                              .hits = enemy.hits,
                              .health = enemy.health,
                              .burst = burst};
        Animation now = m_animations.try_emplace(enemy.id, fresh).first->second;
        const float speed = magnitude(real(enemy.velocity));
        now.facing += std::remainder(wantedFacing(enemy, now.facing) - now.facing, fullTurn) * easing(18, elapsed);
        now.walked = speed > 6 ? now.walked + speed * elapsed : 0;
        now.flash = std::exchange(now.hits, enemy.hits) != enemy.hits ? 1 : approach(now.flash, 0, elapsed / 0.14F);
        now.health = std::max(enemy.health, now.health - elapsed * (1 - now.flash));
        if (const bool before = std::exchange(now.burst, burst);
            enemyLookOf(enemy.kind).boss() && viewing.lit(real(enemy.feet)) > 0) {
            if (burst && !before) {
                effects.shatter(real(enemy.feet), lightColourOf(enemy), solidColour(enemyLookOf(enemy.kind).debris));
            }
            effects.smoulder(real(enemy.feet), lightColourOf(enemy), throesOf(enemy), elapsed);
        }
        animations.emplace(enemy.id, now);
    }
    m_animations = std::move(animations);
}

void Enemies::addSprites(Sprites& sprites, const Fray& fray, const Viewing& viewing) const {
    for (const SceneEnemy& enemy : fray.enemies) {
        const float opacity = opacityOf(enemy, viewing);
        if (opacity <= 0) {
            continue;
        }
        const EnemyLook& look = enemyLookOf(enemy.kind);
        const Animation& animation = animationOf(enemy);
        const Float2 feet = real(enemy.feet);
        const float throes = throesOf(enemy);
        const float tremble =
            (enemy.pose == Pose::Warning ? 0.6F * enemy.progress : 1.5F * throes) * std::sin(viewing.seconds * 70);
        Sprites::Piece body{
            .depth = feet.y,
            .centre = feet + Float2(look.rooted ? 0 : tremble, real(look.cell) / 2 - real(look.feet)),
            .source = enemyFrame(enemy, animation.facing, animation.walked, viewing.seconds + chanceOf(enemy.id, 1)),
            .tint = faded(sf::Color::White, opacity)};
        sprites.addShadow(feet + Float2(0, 1.8F * look.shadow), look.shadow, opacity);
        sprites.add(body);

        // A boss is hit so often that a full flash would hide it.
        const float flash = saturate(1.5F * animation.flash) * (viewing.steady || look.boss() ? 0.35F : 0.95F);
        if (const float white = std::max(flash, throes * throes * throes); white > 0) {
            body.tint = faded(body.tint, white);
            body.blank = true;
            sprites.add(body);
        }
        sprites.addHalo(feet - Float2(0, look.height / 2), look.height,
                        faded(lightColourOf(enemy), (look.boss() ? 0.25F : 0.6F) * shineOf(enemy) * opacity));
    }
}

void Enemies::drawInAir(sf::RenderTarget& target, const Camera& camera, const Fray& fray,
                        const Viewing& viewing) const {
    Mesh mesh;
    for (const SceneEnemy& enemy : fray.enemies) {
        const float opacity = opacityOf(enemy, viewing) * viewing.dimming;
        if (opacity > 0 && enemy.pose != Pose::Dying && enemy.health < 1) {
            addHealthBar(mesh, camera, enemy, animationOf(enemy).health, opacity);
        }
        if (opacity > 0 && throesOf(enemy) > 0) {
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
