#include "client/ui/fight/FightSenses.hpp"

#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float reminderSeconds = 12;

/// Four short strokes that point at the centre, each with a dark edge so that it shows in the torchlight.
void drawStrokes(Canvas& canvas, Float2 centre, float from, float length, float turn, sf::Color colour) {
    for (int stroke = 0; stroke < 4; ++stroke) {
        const Float2 out = heading((real(stroke) / 4 + turn) * fullTurn);
        const auto bar = [&](float half, float width, sf::Color fill) {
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

bool isBadlyHurt(const SceneFighter& fighter) {
    constexpr int lowPercent = 30;
    return fighter.state.health > 0 && fighter.state.health * 100 <= fighter.fullHealth * lowPercent;
}

std::vector<Incident> FightSenses::advance(const Scene& scene, float elapsed) {
    const SceneFighter& fighter = *scene.fighter;
    m_hearing.advance(scene.phase == Scene::Phase::Racing && !scene.finished ? fighter.noises : Noises{}, elapsed);
    m_health.advance(real(fighter.state.health) / real(std::max(fighter.fullHealth, 1)), elapsed);
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_hurt = approach(m_hurt, 0, elapsed / 0.7F);
    m_sinceShot += elapsed;
    m_sinceHit += elapsed;

    std::vector<Incident> incidents = m_witness.notice(scene);
    for (const Incident& incident : incidents) {
        if (incident.kind == Incident::Kind::Hurt) {
            m_hurt = saturate(m_hurt + 0.45F + real(incident.amount) / 50);
        } else if (incident.self && incident.kind == Incident::Kind::Fired) {
            m_sinceShot = 0;
        } else if (incident.self && incident.kind == Incident::Kind::Landed && incident.amount > 0) {
            m_sinceHit = 0;
        }
    }
    return incidents;
}

float FightSenses::alarm(const Scene& scene, const Comfort& comfort) const {
    if (!isBadlyHurt(*scene.fighter) || scene.finished) {
        return 0;
    }
    return comfort.reducedFlicker ? 0.6F : 0.3F + 0.7F * pulse(m_seconds, 1.1F);
}

sf::Color FightSenses::edgeGlow(const Scene& scene, const Comfort& comfort) const {
    const float wound = comfort.reducedFlicker ? 0 : 0.55F * m_hurt;
    return faded(dangerColour, std::max({wound, 0.26F * alarm(scene, comfort), scene.self.stunned ? 0.4F : 0.0F}));
}

void FightSenses::drawReminder(Canvas& canvas, const Scene& scene, Box above) const {
    const std::vector<Canvas::Hint>& hints = m_handling.keys.every;
    const float opacity = smoothStep(-reminderSeconds, 1 - reminderSeconds, scene.secondsToStart);
    if (scene.floor == 1 && opacity > 0 && !hints.empty()) {
        const Box box{above.left, above.bottom() + fightGap, vitalsSize.x, 16 + 25 * real(hints.size())};
        canvas.panel(box, faded(ink::brass, opacity), 0.85F * opacity);
        drawKeyList(canvas, hints, shrunk(box, 14, 8), opacity);
    }
}

void FightSenses::drawCrosshair(Canvas& canvas, const Scene& scene, const World& world) const {
    constexpr float reachPixels = 76; // For a stick or the keys, which give only a direction.
    if (!m_handling.aiming || !scene.self.aim) {
        return;
    }
    const Float2 ahead = world.camera().toWindow(real(scene.self.feet) + heading(*scene.self.aim) * reachPixels);
    const Float2 at = canvas.toUnits(m_handling.pointer.value_or(ahead));
    const float opacity = m_handling.pointer ? 1 : 0.85F * world.presence();
    const float reload = real(std::max(scene.fighter->state.gun.reloadTicks, 1)) / ticksPerSecond;
    const float kick = smoothStep(reload, 0, m_sinceShot);
    drawStrokes(canvas, at, 6 + 7 * kick, 10, 0, faded(ink::bright, opacity));
    canvas.disc(at, 3.2F, faded(ink::night, 0.8F * opacity));
    canvas.disc(at, 1.8F, faded(coinColour, opacity));
    if (const float hit = smoothStep(0.25F, 0.1F, m_sinceHit); hit > 0) {
        drawStrokes(canvas, at, 8, 7, 0.125F, faded(ink::alarm, hit));
    }
}

} // namespace mazerace::client
