#include "client/ui/fight/FightHud.hpp"

#include "client/render/Livery.hpp"
#include "client/ui/Clues.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float fightMargin = 16;
constexpr float fightGap = 8;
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

FightHud::Layout FightHud::layOut(const Canvas& canvas) {
    const Float2 size = canvas.size();
    const float top = size.y - fightMargin - beltSize.y;
    const float beltLimit = minimapBox(canvas).left - fightGap - beltSize.x;
    Layout layout{.haul = {fightMargin, fightMargin, 288, 100},
                  .vitals = {fightMargin, top, vitalsSize.x, vitalsSize.y}};
    const float beside = layout.vitals.right() + fightGap;
    layout.belt = {std::min(std::max((size.x - beltSize.x) / 2, beside), beltLimit), top, beltSize.x, beltSize.y};
    if (beltLimit < beside) {
        layout.vitals.top = layout.haul.bottom() + fightGap;
    }

    const float width = std::min(size.x - 2 * (layout.haul.right() + fightGap), 420.0F);
    layout.guardian = {(size.x - width) / 2, 100, width, 50};
    return layout;
}

void FightHud::advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed) {
    const SceneFighter& fighter = *scene.fighter;
    const std::vector<Incident> incidents = m_witness.notice(scene);
    m_notices.advance(scene, incidents, elapsed);
    m_hearing.advance(scene.phase == Scene::Phase::Racing && !scene.finished ? fighter.noises : Noises{}, elapsed);
    m_health.advance(real(fighter.state.health) / real(std::max(fighter.fullHealth, 1)), elapsed);
    m_guardian.advance(real(scene.guardian.healthPerMille) / 1000, elapsed);
    m_guardianShown = approach(m_guardianShown, scene.guardian.awake() ? 1 : 0, elapsed / 0.5F);
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_hurt = approach(m_hurt, 0, elapsed / 0.7F);
    m_sinceCrystal += elapsed;
    m_sinceShot += elapsed;
    m_sinceHit += elapsed;

    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const bool changed = m_kit && m_kit->slots.at(index) != fighter.state.kit.slots.at(index);
        m_stirred.at(index) = changed ? 1 : approach(m_stirred.at(index), 0, elapsed / 0.4F);
    }
    m_kit = fighter.state.kit;
    if (std::ranges::any_of(cues, [](const Cue& cue) { return cue.self && cue.kind == Cue::Kind::Coin; })) {
        m_sinceCrystal = 0;
    }
    for (const Incident& incident : incidents) {
        if (incident.kind == Incident::Kind::Hurt) {
            m_hurt = saturate(m_hurt + 0.45F + real(incident.amount) / 50);
        } else if (incident.self && incident.kind == Incident::Kind::Fired) {
            m_sinceShot = 0;
        } else if (incident.self && incident.kind == Incident::Kind::Landed && incident.amount > 0) {
            m_sinceHit = 0;
        }
    }
}

void FightHud::handle(const Handling& handling) {
    m_handling = handling;
    if (!handling.objection.empty()) {
        m_notices.object(handling.objection);
    }
}

/// A heartbeat, while health is low.
float FightHud::alarm(const Scene& scene, const Comfort& comfort) const {
    if (!isBadlyHurt(*scene.fighter) || scene.finished) {
        return 0;
    }
    return comfort.reducedFlicker ? 0.6F : 0.3F + 0.7F * pulse(m_seconds, 1.1F);
}

sf::Color FightHud::edgeGlow(const Scene& scene, const Comfort& comfort) const {
    const float wound = comfort.reducedFlicker ? 0 : 0.55F * m_hurt;
    return faded(dangerColour, std::max({wound, 0.26F * alarm(scene, comfort), scene.self.stunned ? 0.4F : 0.0F}));
}

void FightHud::drawClues(Canvas& canvas, const Scene& scene, const World& world) const {
    m_hearing.draw(canvas, scene, world);
}

void FightHud::draw(Canvas& canvas, const Scene& scene, const World& world, const Layout& layout) const {
    const SceneFighter& fighter = *scene.fighter;
    drawHaul(canvas, layout.haul, scene, m_sinceCrystal);
    drawVitals(canvas, layout.vitals, fighter.state, m_health, alarm(scene, world.comfort()), m_handling.keys);
    drawBelt(canvas, layout.belt, fighter.state, m_stirred, m_handling.keys);
    if (!scene.finished) {
        drawReminder(canvas, scene, layout.haul);
        m_notices.drawLine(canvas, {layout.belt.centre().x, layout.belt.top}, fighter, m_handling.keys);
        m_notices.drawBanner(canvas, scene);
    }
}

void FightHud::drawReminder(Canvas& canvas, const Scene& scene, Box above) const {
    const std::vector<Canvas::Hint>& hints = m_handling.keys.every;
    const float opacity = smoothStep(-reminderSeconds, 1 - reminderSeconds, scene.secondsToStart);
    if (scene.floor == 1 && opacity > 0 && !hints.empty()) {
        const Box box{above.left, above.bottom() + fightGap, vitalsSize.x, 16 + 25 * real(hints.size())};
        canvas.panel(box, faded(ink::brass, opacity), 0.85F * opacity);
        drawKeyList(canvas, hints, shrunk(box, 14, 8), opacity);
    }
}

void FightHud::drawOwn(Canvas& canvas, const Scene& scene, const World& world) const {
    if (m_guardianShown > 0) {
        drawGuardian(canvas, layOut(canvas).guardian, m_guardian, m_guardianShown);
    }
    drawCrosshair(canvas, scene, world);
}

void FightHud::drawCrosshair(Canvas& canvas, const Scene& scene, const World& world) const {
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
