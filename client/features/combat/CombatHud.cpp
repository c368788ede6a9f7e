#include "client/features/combat/CombatHud.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"

namespace mazerace::client {
namespace {

/// Four short strokes that point at the centre, each with a dark edge so that it shows in the torchlight.
void drawStrokes(Canvas& canvas, Float2 centre, float from, float length, float turn, Rgba colour) {
    for (int stroke = 0; stroke < 4; ++stroke) {
        const Float2 out = heading((real(stroke) / 4 + turn) * fullTurn);
        const auto bar = [&](float half, float width, Rgba fill) {
            const Float2 along = out * half;
            const Float2 across = Float2(-out.y, out.x) * width;
            canvas.polygon(centre + out * (from + length / 2),
                           std::array{-along - across, along - across, along + across, across - along}, fill);
        };
        bar(length / 2 + 1.5F, 3, faded(ink::night, real(colour.a) / 320));
        bar(length / 2, 1.5F, colour);
    }
}

} // namespace

void CombatHud::advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    ModeHud::advance(scene, events, elapsed);
    m_fighter = scene.view.own.read<Fighter>();
    m_aim = scene.view.own.read<OwnAim>();
    m_health.advance(healthShare(m_fighter, scene.view.tuning), elapsed);
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_hurt = approach(m_hurt, 0, elapsed / 0.7F);
    m_fallen = approach(m_fallen, scene.self.stunned ? 1 : 0, elapsed / 0.35F);
    m_sinceShot += elapsed;
    m_sinceHit += elapsed;

    const bool listening = scene.phase == Scene::Phase::Racing && !scene.finished;
    const Noises noises = listening ? scene.view.own.read<Noises>() : Noises{};
    for (int direction = 0; float& loudness : m_loudness) {
        loudness = mix(loudness, real(noises.levelAt(direction++)), easing(5, elapsed));
    }
    for (const SceneEvent& each : events) {
        if (each.self && each.event.kind == event::hurt) {
            m_hurt = saturate(m_hurt + 0.45F + real(each.event.amount) / 50);
        } else if (each.self && each.event.kind == event::fired) {
            m_sinceShot = 0;
        }
    }
    for (const SceneShot& shot : combatSceneOf(scene.things, scene.view.seat).shots) {
        m_sinceHit = shot.self && shot.hit ? std::min(m_sinceHit, shot.age) : m_sinceHit;
    }
}

float CombatHud::alarm(const Scene& scene, const ComfortSettings& comfort) const {
    if (!badlyHurt() || scene.finished) {
        return 0;
    }
    return comfort.reducedFlicker ? 0.6F : 0.3F + 0.7F * pulse(m_seconds, 1.1F);
}

Rgba CombatHud::edgeGlow(const Scene& scene, const ComfortSettings& comfort) const {
    const float wound = comfort.reducedFlicker ? 0 : 0.55F * m_hurt;
    return faded(dangerColour, std::max({wound, 0.26F * alarm(scene, comfort), scene.self.stunned ? 0.4F : 0.0F}));
}

void CombatHud::drawNoises(const HudView& view) const {
    constexpr float nearestPixels = 34;
    constexpr float span = 0.85F * fullTurn / Noises::directions;
    const auto& [canvas, scene, renderer, frame, room, occlusion] = view;
    const Float2 centre = canvas.toUnits(renderer.camera().toWindow(real(scene.self.feet)));
    const float unitsPerPixel = canvas.toUnits({renderer.camera().zoom(), 0}).x;
    for (int direction = 0; direction < Noises::directions; ++direction) {
        const float loudness = m_loudness.at(static_cast<std::size_t>(direction));
        const Rgba colour = toColour(mix(toRgb(ink::bright), toRgb(ink::alarm), saturate(loudness - 1)));
        for (int ring = 0; real(ring) + 0.02F < loudness; ++ring) {
            const float swell = renderer.comfort().reducedFlicker ? 0.5F : pulse(m_seconds + real(ring) * 0.18F, 1.1F);
            const float opacity = saturate(loudness - real(ring)) * (0.7F + 0.3F * swell) * renderer.presence();
            const float radius = nearestPixels * unitsPerPixel + 8 * real(ring);
            const float angle = real(direction) * fullTurn / Noises::directions;
            canvas.arc(centre, radius, angle, span, 7,
                       faded(ink::night, 0.8F * opacity)); // Or torchlight would drown it.
            canvas.arc(centre, radius, angle, span, 3.5F, faded(colour, opacity));
        }
    }
}

void CombatHud::drawReminder(const HudView& view, Box above, std::span<const Canvas::Hint> hints) const {
    constexpr float shownSeconds = 12;
    const float opacity = smoothStep(-shownSeconds, 1 - shownSeconds, view.scene.secondsToStart);
    if (view.scene.view.stage.floor == 1 && opacity > 0 && keys().settings != nullptr) {
        const Box box = view.fadeOver(
            {above.left, above.bottom() + combatPanelGap, vitalsSize.x, 16 + 25 * real(hints.size())}, opacity);
        view.canvas.panel(box, ink::brass, 0.85F);
        drawKeyList(view.canvas, hints, shrunk(box, 14, 8), 1);
    }
}

void CombatHud::drawOverlay(const HudView& view) const {
    constexpr float reachPixels = 76; // For a stick or the keys, which give only a direction.
    const auto& [canvas, scene, renderer, frame, room, occlusion] = view;
    if (!m_aim.active) {
        return;
    }
    const Float2 ahead = renderer.camera().toWindow(real(scene.self.feet) + heading(m_aim.angle) * reachPixels);
    const Float2 at = canvas.toUnits(m_aim.pointer.value_or(ahead));
    const float opacity = m_aim.pointer ? 1 : 0.85F * renderer.presence();
    const float reload = real(std::max(m_fighter.gun.reloadTicks, 1)) / ticksPerSecond;
    const float kick = smoothStep(reload, 0, m_sinceShot);
    drawStrokes(canvas, at, 6 + 7 * kick, 10, 0, faded(ink::bright, opacity));
    canvas.disc(at, 3.2F, faded(ink::night, 0.8F * opacity));
    canvas.disc(at, 1.8F, faded(coinColour, opacity));
    if (const float hit = smoothStep(0.25F, 0.1F, m_sinceHit); hit > 0) {
        drawStrokes(canvas, at, 8, 7, 0.125F, faded(ink::alarm, hit));
    }
}

void CombatHud::drawSmall(Canvas& canvas, Box plate) const {
    m_health.draw(canvas, {plate.left + 2, plate.bottom() + 3, plate.width - 4, 6}, heartColour);
}

void drawBossBar(Canvas& canvas, Box box, ThingKind boss, Gauge health, const Label& remark) {
    const std::string_view title = speciesOf(boss).title;
    canvas.panel(box, ink::alarm);
    box = shrunk(box, 12, 8);
    health.draw(canvas, cutBottom(box, 10, 2), heartColour);
    const bool alone = remark.text.empty();
    canvas.text(title, alone ? box.centre() : leftOf(box),
                {18, ink::bright, alone ? Align::Centre : Align::Left, box.width});
    canvas.text(remark.text, rightOf(box),
                {16, remark.colour, Align::Right, box.width - canvas.widthOf(title, 18) - 8});
}

} // namespace mazerace::client
