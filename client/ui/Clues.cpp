#include "client/ui/Clues.hpp"

#include "client/render/Livery.hpp"
#include "client/ui/Landmarks.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/widgets/Layout.hpp"
#include "common/maze/Sampling.hpp"

namespace mazerace::client {
namespace {

Float2 onCanvas(const Canvas& canvas, const World& world, Float2 point) {
    return canvas.toUnits(world.camera().toWindow(point));
}

/// Slides a point towards the middle of the canvas, which keeps its direction, until it is on the screen and clear of
/// the panels. Each panel's push ramps up at its sides, so that nothing jumps on meeting one.
Float2 keptInSight(const Canvas& canvas, Float2 point, std::span<const Box> panels) {
    constexpr float clearance = 22;
    const Float2 half = canvas.size() / 2.0F;
    Float2 gap = point - half;
    gap /= std::max({1.0F, std::abs(gap.x) / (half.x - clearance), std::abs(gap.y) / (half.y - clearance)});
    for (const Box& panel : panels) {
        const bool above = panel.centre().y < half.y;
        const float room = std::max(1.0F, (above ? half.y - panel.bottom() : panel.top - half.y) - clearance);
        if (const float reach = above ? -gap.y : gap.y; reach > room) {
            const float aside = std::abs(half.x + gap.x - panel.centre().x) - panel.width / 2;
            gap *= mix(1.0F, room / reach, smoothStep(2.5F * clearance, clearance / 2, aside));
        }
    }
    return half + gap;
}

/// The bearing makes way for a boss that has to be fought, and for dots that are near enough to see.
bool needsBearing(const Scene& scene) {
    if (scene.haunt) {
        return !scene.self.stunned && std::ranges::none_of(scene.objects, [&](const SceneObject& object) {
            return (object.kind == SceneObject::Kind::Dot || object.kind == SceneObject::Kind::Orb) &&
                   magnitude(real(object.centre) - real(scene.self.feet)) < 4 * tilePixels;
        });
    }
    return !scene.quest || scene.quest->goal.kind != kind::keycard ||
           std::ranges::none_of(scene.fray.enemies,
                                [](const SceneEnemy& each) { return isBoss(each.kind) && each.phase > 0; });
}

struct Heading {
    std::string label;
    sf::Color colour;
    bool open = false;
};

Heading headingIn(const Scene& scene) {
    const bool open = scene.coins >= scene.quota && !scene.guardian.lives();
    if (scene.quest) {
        return {goalName(scene.quest->goal), paler(goalColour(scene.quest->goal), 0.3F), open};
    }
    if (scene.haunt && scene.haunt->dotsLeft > 0) {
        return {"dots", coinColour, false};
    }
    return {std::string(goalOf(scene)), exitColour, open};
}

void drawNames(Canvas& canvas, const Scene& scene, const World& world) {
    // In a crowd, a name gives way to the own racer and to the names before it.
    std::vector<Float2> taken{real(scene.self.feet)};
    for (const SceneRacer& rival : scene.rivals) {
        float opacity = world.lit(rival.feet) * world.presence();
        for (const Float2 other : taken) {
            const Float2 gap = onCanvas(canvas, world, real(rival.feet)) - onCanvas(canvas, world, other);
            opacity *= smoothStep(16, 28, magnitude({gap.x / 3.5F, gap.y}));
        }
        if (opacity > 0.02F) {
            taken.push_back(real(rival.feet));
            const Float2 at =
                onCanvas(canvas, world, real(rival.feet) + Float2(0, rival.ship ? -11 : -19)) + Float2(0, -6);
            canvas.text(rival.name, at,
                        {18, faded(paler(liveryColour(rival.livery), 0.5F), opacity), Align::Centre, 150, true});
        }
    }
}

void drawCharge(Canvas& canvas, const Scene& scene, const World& world) {
    constexpr int pips = 20;
    const Float2 centre = real(scene.self.feet) + Float2(0, -4);
    for (int pip = 0; pip < pips; ++pip) {
        const float share = real(pip) / pips;
        const bool full = share < scene.teleportCharge;
        const float opacity = smoothStep(0.1F, 0.35F, scene.teleportCharge) * world.presence();
        canvas.disc(onCanvas(canvas, world, centre + heading((share - 0.25F) * fullTurn) * 14.0F), full ? 4.5F : 2.5F,
                    faded(full ? paler(teleporterColour, 0.6F) : teleporterColour, opacity));
    }
}

} // namespace

void Clues::advance(const Scene& scene, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_exitAngle += std::remainder(scene.exitAngle - m_exitAngle, fullTurn) * easing(7, elapsed);
    m_bearingShown = approach(m_bearingShown, needsBearing(scene) ? 1 : 0, elapsed / 0.6F);

    std::map<int, float> glints;
    for (const SceneObject& object : scene.objects) {
        if (prizeColour(object)) {
            glints[object.id] = approach(m_glints[object.id], object.glints ? 1 : 0, elapsed / 0.3F);
        }
    }
    m_glints = std::move(glints);
}

void Clues::draw(Canvas& canvas, const Scene& scene, const World& world, std::span<const Box> panels) const {
    drawNames(canvas, scene, world);
    if (scene.teleportCharge > 0) {
        drawCharge(canvas, scene, world);
    }
    if (!scene.isDone()) {
        drawGlints(canvas, scene, world, panels);
        drawBearing(canvas, scene, world, panels);
    }
}

void Clues::drawGlints(Canvas& canvas, const Scene& scene, const World& world, std::span<const Box> panels) const {
    for (const SceneObject& coin : scene.objects) {
        const auto found = m_glints.find(coin.id);
        const std::optional<sf::Color> colour = prizeColour(coin);
        if (!colour || found == m_glints.end() || found->second <= 0) {
            continue;
        }
        const float opacity = found->second * (1 - world.lit(coin.centre)) * world.presence();
        const float twinkle =
            world.comfort().reducedFlicker ? 0.5F : pulse(m_seconds + real(coin.id % 16) * 0.37F, 0.9F);

        // On a coin that is remembered, the glint moves to its shoulder so as not to hide it.
        const float seen = world.seen(coin.centre);
        const Float2 at =
            keptInSight(canvas, onCanvas(canvas, world, real(coin.centre) + Float2(3, -5) * seen), panels);
        const float radius = (12 + 6 * twinkle) * (1 - 0.25F * seen);
        canvas.star(at, radius * 0.62F, 4, 0.3F, faded(*colour, opacity * 0.55F * (1 - twinkle)), 0.125F);
        canvas.star(at, radius, 4, 0.24F, faded(*colour, opacity * (0.75F + 0.25F * twinkle)));
        canvas.star(at, radius * 0.45F, 4, 0.3F, faded(ink::bright, opacity));
    }
}

void Clues::drawBearing(Canvas& canvas, const Scene& scene, const World& world, std::span<const Box> panels) const {
    const Heading goal = headingIn(scene);
    const bool open = goal.open;
    const Float2 ahead = heading(m_exitAngle);
    const Float2 aside(-ahead.y, ahead.x);

    // It circles the racer, but draws in once its goal is in sight, rather than point at it from beyond.
    float reach = 56;
    for (const SceneObject& object : scene.objects) {
        if (scene.quest ? scene.quest->goal.is(findById(scene.things, object.id)->thing) : isWayOut(object)) {
            const float shortOfIt = magnitude(real(object.centre) - real(scene.self.feet)) - 16;
            reach = mix(reach, std::clamp(shortOfIt, 0.0F, reach), world.seen(object.centre));
        }
    }
    const float opacity = world.presence() * smoothStep(0, -0.6F, scene.secondsToStart) * smoothStep(6, 16, reach) *
                          m_bearingShown * (open || scene.quest ? 1 : 0.8F);
    const Float2 at = keptInSight(canvas, onCanvas(canvas, world, real(scene.self.feet) + ahead * reach), panels) +
                      ahead * (open ? 8 * pulse(m_seconds, 1.6F) : 0);
    const auto arrow = [&](float size, sf::Color fill) {
        canvas.polygon(at,
                       std::array{ahead * size, (aside - ahead) * size * 0.72F, ahead * size * -0.34F,
                                  (aside + ahead) * size * -0.72F},
                       faded(fill, opacity));
    };
    arrow(open ? 24 : 20, faded(ink::night, 0.7F));
    const std::string label = capitalised(goal.label);
    arrow(open ? 19 : 15, goal.colour);

    // In a small pane the label would lie on the racer.
    const float halfWidth = canvas.widthOf(label, 17) / 2;
    const Float2 middle = at - Float2(ahead.x * (halfWidth + 26), ahead.y * 30);
    const Float2 off = middle - onCanvas(canvas, world, real(scene.self.feet));
    const float clear = smoothStep(6, 18, std::max(std::abs(off.x) - halfWidth, std::abs(off.y) - 8));
    canvas.text(
        label, middle,
        {17, faded(paler(goal.colour, 0.3F), opacity * clear * smoothStep(24, 36, reach)), Align::Centre, 120, true});
}

} // namespace mazerace::client
