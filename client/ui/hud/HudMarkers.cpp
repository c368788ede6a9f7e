#include "client/ui/hud/HudMarkers.hpp"

#include "client/sfml/Graphics.hpp"
#include "client/ui/hud/Emotes.hpp"
#include "common/base/Text.hpp"

namespace mazerace::client {
namespace {

Float2 onCanvas(const Canvas& canvas, const MazeRenderer& renderer, Float2 point) {
    return canvas.toUnits(renderer.camera().toWindow(point));
}

float unitsPerPixel(const Canvas& canvas, const MazeRenderer& renderer) {
    return canvas.toUnits({renderer.camera().zoom(), 0}).x;
}

/// Slides a point towards the middle of the canvas, which keeps its direction, until it is on the screen.
Float2 keptOnScreen(const Canvas& canvas, Float2 point) {
    constexpr float margin = 22;
    const Float2 half = canvas.size() / 2.0F;
    const Float2 gap = point - half;
    return half + gap / std::max({1.0F, std::abs(gap.x) / (half.x - margin), std::abs(gap.y) / (half.y - margin)});
}

GoalArrow arrowIn(const Scene& scene, std::size_t index) {
    if (const auto side = lookOf(*scene.traits).sideArrow; index > 0) {
        return side != nullptr ? side(scene) : GoalArrow{.shown = false};
    }
    GoalArrow arrow{.label = std::string(exitName(*scene.traits, scene.view)),
                    .urgent = scene.view.stage.exitOpenWith(scene.coins),
                    .angle = scene.exitAngle};
    if (const auto point = lookOf(*scene.traits).pointArrow) {
        point(scene, arrow);
    }
    return arrow;
}

Box bodyOf(const Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, const SceneRacer& racer) {
    return racerBody(onCanvas(canvas, renderer, real(racer.feet)), lookOf(*scene.traits).nameHeight,
                     unitsPerPixel(canvas, renderer));
}

void keepThingsInSight(const Canvas& canvas, const Scene& scene, const MazeRenderer& renderer,
                       HudOcclusion& occlusion) {
    const auto keep = [&](Float2 at, float radiusPixels, float shown) {
        occlusion.keepInSight(at, radiusPixels * unitsPerPixel(canvas, renderer), shown * renderer.presence());
    };
    keep(bodyOf(canvas, scene, renderer, scene.self).centre(), 14, 1);
    for (const SceneRacer& rival : scene.rivals) {
        keep(bodyOf(canvas, scene, renderer, rival).centre(), 11, renderer.lit(rival.feet));
    }
    for (const DrawnThing& thing : drawnThings(*scene.traits, scene.things, scene.view)) {
        // Of what is only remembered, a player looks for the pickups and the way out.
        const bool sought = thing.look->frame != nullptr || thing.isWayOut();
        const float shown = sought ? renderer.seen(thing.centre) : renderer.lit(thing.centre);
        const bool eyes = thing.glints && typeOf(thing.thing.kind).moves;
        if (!thing.look->fixture) {
            keep(onCanvas(canvas, renderer, thing.at), thing.look->radius, eyes ? 1 : shown);
        }
    }
    for (const SceneThing& missile : scene.things) { // They have no rows. A racer's shots do no harm.
        if (const ThingType& type = typeOf(missile.thing.kind); type.moves && type.drawnBy == nullptr) {
            keep(onCanvas(canvas, renderer, real(missile.centre)), 6, renderer.lit(missile.centre));
        }
    }
}

void drawCharge(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer) {
    constexpr int pips = 20;
    const Float2 centre = real(scene.self.feet) + Float2(0, -4);
    for (int pip = 0; pip < pips; ++pip) {
        const float share = real(pip) / pips;
        const bool full = share < scene.teleportCharge;
        const float opacity = smoothStep(0.1F, 0.35F, scene.teleportCharge) * renderer.presence();
        canvas.disc(onCanvas(canvas, renderer, centre + heading((share - 0.25F) * fullTurn) * 14.0F),
                    full ? 4.5F : 2.5F, faded(full ? paler(teleporterColour, 0.6F) : teleporterColour, opacity));
    }
}

} // namespace

void HudMarkers::advance(const Scene& scene, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_names.advance(elapsed);
    for (std::size_t index = 0; Needle & needle : m_needles) {
        const GoalArrow arrow = arrowIn(scene, index++);
        needle.angle += arrow.shown ? std::remainder(arrow.angle - needle.angle, fullTurn) * easing(7, elapsed) : 0;
        needle.shown = approach(needle.shown, arrow.shown ? 1 : 0, elapsed / 0.6F);
    }

    std::map<int, float> glints;
    for (const DrawnThing& thing : drawnThings(*scene.traits, scene.things, scene.view)) {
        if (thing.look->frame != nullptr) {
            glints[thing.id()] = approach(m_glints[thing.id()], thing.glints ? 1 : 0, elapsed / 0.3F);
        }
    }
    m_glints = std::move(glints);
}

void HudMarkers::draw(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, HudOcclusion& occlusion) {
    if (scene.teleportCharge > 0) {
        drawCharge(canvas, scene, renderer);
    }
    Box label;
    if (!scene.isDone()) {
        keepThingsInSight(canvas, scene, renderer, occlusion);
        drawGlints(canvas, scene, renderer, occlusion);
        drawBearing(canvas, scene, renderer, occlusion, 1);
        label = drawBearing(canvas, scene, renderer, occlusion, 0);
    }
    drawNames(canvas, scene, renderer, label);
}

void HudMarkers::drawEmotes(Canvas& canvas, const ClientFrame& frame, const MazeRenderer& renderer) {
    const Scene& scene = *frame.scene;
    const auto draw = [&](const SceneRacer& racer, float opacity) {
        const Box body = bodyOf(canvas, scene, renderer, racer);
        drawEmote(canvas, frame, racer.name, {body.centre().x, body.top}, opacity * renderer.presence());
    };
    for (const SceneRacer& rival : scene.rivals) {
        draw(rival, renderer.lit(rival.feet)); // It must not give away one who is in the dark.
    }
    draw(scene.self, 1);
}

void HudMarkers::drawNames(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, Box taken) {
    std::vector<NameTags::Bearer> bearers;
    for (const SceneRacer& rival : scene.rivals) {
        // One who is on the player's own spot is faint, and its name would seem to be the player's.
        const float apart = smoothStep(7, 12, magnitude(real(rival.feet) - real(scene.self.feet)));
        if (const float shown = renderer.lit(rival.feet) * renderer.presence(); shown > 0.02F) {
            bearers.push_back({&rival, bodyOf(canvas, scene, renderer, rival), shown * apart});
        }
    }
    NameTags::fadeHidden(bearers);
    bearers.insert(bearers.end(), {{nullptr, taken, 0}, {nullptr, bodyOf(canvas, scene, renderer, scene.self), 0}});
    m_names.draw(canvas, bearers);
}

void HudMarkers::drawGlints(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer,
                            HudOcclusion& occlusion) const {
    for (const DrawnThing& coin : drawnThings(*scene.traits, scene.things, scene.view)) {
        const auto found = m_glints.find(coin.id());
        if (found == m_glints.end() || found->second <= 0) {
            continue;
        }
        const float opacity = found->second * (1 - renderer.lit(coin.centre)) * renderer.presence();
        const float twinkle =
            renderer.comfort().reducedFlicker ? 0.5F : pulse(m_seconds + real(coin.id() % 16) * 0.37F, 0.9F);

        // On a coin that is remembered, the glint moves to its shoulder so as not to hide it.
        const float seen = renderer.seen(coin.centre);
        const Float2 at = keptOnScreen(canvas, onCanvas(canvas, renderer, coin.at + Float2(3, -5) * seen));
        const float radius = (12 + 6 * twinkle) * (1 - 0.25F * seen);
        occlusion.keepInSight(at, 14, opacity);
        canvas.star(at, radius * 0.62F, 4, 0.3F, faded(coin.colour, opacity * 0.55F * (1 - twinkle)), 0.125F);
        canvas.star(at, radius, 4, 0.24F, faded(coin.colour, opacity * (0.75F + 0.25F * twinkle)));
        canvas.star(at, radius * 0.45F, 4, 0.3F, faded(ink::bright, opacity));
    }
}

Box HudMarkers::drawBearing(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, HudOcclusion& occlusion,
                            std::size_t index) const {
    const GoalArrow goal = arrowIn(scene, index);
    const Needle& needle = m_needles.at(index);
    const bool open = goal.urgent;
    const Float2 ahead = heading(needle.angle);
    const Float2 aside(-ahead.y, ahead.x);

    // It circles the racer, but draws in once its goal is in sight, rather than point at it from beyond.
    float reach = goal.reach;
    for (const DrawnThing& thing : drawnThings(*scene.traits, scene.things, scene.view)) {
        if (goal.isGoal ? goal.isGoal(thing.thing) : thing.isWayOut()) {
            const float shortOfIt = magnitude(thing.at - real(scene.self.feet)) - 16;
            reach = mix(reach, std::clamp(shortOfIt, 0.0F, reach), renderer.seen(thing.centre));
        }
    }
    const float opacity = renderer.presence() * smoothStep(0, -0.6F, scene.secondsToStart) * smoothStep(6, 16, reach) *
                          needle.shown * (open ? 1 : goal.faintest);
    const Float2 at = keptOnScreen(canvas, onCanvas(canvas, renderer, real(scene.self.feet) + ahead * reach)) +
                      ahead * (open ? 8 * pulse(m_seconds, 1.6F) : 0);
    occlusion.keepInSight(at, 14, opacity);
    const auto arrow = [&](float size, Rgba fill) {
        canvas.polygon(at,
                       std::array{ahead * size, (aside - ahead) * size * 0.72F, ahead * size * -0.34F,
                                  (aside + ahead) * size * -0.72F},
                       faded(fill, opacity));
    };
    arrow(open ? 24 : 20, faded(ink::night, 0.7F));
    const std::string label = capitalised(goal.label);
    arrow(open ? 19 : 15, goal.colour);
    if (goal.icon.size.x > 0) {
        const float badge = opacity * smoothStep(18, 26, reach);
        canvas.disc(at - ahead * 26.0F, 13, faded(ink::night, 0.8F * badge));
        canvas.sprite(goal.icon, at - ahead * 26.0F, 1.2F, faded(white, badge));
    }

    // In a small pane the label would lie on the racer.
    const float halfWidth = canvas.widthOf(label, 17) / 2;
    const Float2 middle = at - Float2(ahead.x * (halfWidth + 26), ahead.y * 30);
    const Float2 off = middle - onCanvas(canvas, renderer, real(scene.self.feet));
    const float clear = smoothStep(6, 18, std::max(std::abs(off.x) - halfWidth, std::abs(off.y) - 8));
    const float shown = opacity * clear * smoothStep(24, 36, reach);
    canvas.text(label, middle, {17, faded(paler(goal.colour, 0.3F), shown), Align::Centre, 120, true});
    return shown > 0 ? Box{middle.x - halfWidth, middle.y - 9, 2 * halfWidth, 18} : Box{};
}

} // namespace mazerace::client
