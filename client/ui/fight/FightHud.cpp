#include "client/ui/fight/FightHud.hpp"

#include "client/ui/Clues.hpp"
#include "client/ui/Minimap.hpp"

namespace mazerace::client {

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

void FightHud::advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents,
                       float elapsed) {
    const SceneFighter& fighter = *scene.fighter;
    m_notices.advance(scene, incidents, elapsed);
    m_guardian.advance(real(scene.guardian.healthPerMille) / 1000, elapsed);
    m_guardianShown = approach(m_guardianShown, scene.guardian.awake() ? 1 : 0, elapsed / 0.5F);
    m_sinceCrystal += elapsed;

    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const bool changed = m_kit && m_kit->slots.at(index) != fighter.state.kit.slots.at(index);
        m_stirred.at(index) = changed ? 1 : approach(m_stirred.at(index), 0, elapsed / 0.4F);
    }
    m_kit = fighter.state.kit;
    if (std::ranges::any_of(cues, [](const Cue& cue) { return cue.self && cue.kind == Cue::Kind::Coin; })) {
        m_sinceCrystal = 0;
    }
}

void FightHud::draw(Canvas& canvas, const Scene& scene, const World& world, const FightSenses& senses) const {
    const Layout layout = layOut(canvas);
    const SceneFighter& fighter = *scene.fighter;
    drawHaul(canvas, layout.haul, scene, m_sinceCrystal);
    drawVitals(canvas, layout.vitals, fighter.state, senses.health(), senses.alarm(scene, world.comfort()),
               senses.keys());
    drawBelt(canvas, layout.belt, fighter.state, m_stirred, senses.keys());
    if (!scene.finished) {
        senses.drawReminder(canvas, scene, layout.haul);
        m_notices.drawLine(canvas, {layout.belt.centre().x, layout.belt.top}, fighter, senses.keys());
        m_notices.drawBanner(canvas, scene);
    }
}

void FightHud::drawGuardian(Canvas& canvas) const {
    if (m_guardianShown > 0) {
        drawBossBar(canvas, layOut(canvas).guardian, speciesOf(kind::beast).title, m_guardian, m_guardianShown);
    }
}

} // namespace mazerace::client
