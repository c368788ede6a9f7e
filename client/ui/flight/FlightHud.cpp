#include "client/ui/flight/FlightHud.hpp"

#include "client/ui/Clues.hpp"
#include "client/ui/Minimap.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/fight/FightNotices.hpp"
#include "client/ui/flight/Cockpit.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {

float clearanceOf(const Canvas& canvas, Box panel, const Scene& scene, const World& world) {
    const auto beside = [&](Spot spot, float radiusPixels) {
        const Float2 at = canvas.toUnits(world.camera().toWindow(real(spot)));
        const float gap = std::max({panel.left - at.x, at.x - panel.right(), panel.top - at.y, at.y - panel.bottom()});
        const float radius = canvas.toUnits({radiusPixels * world.camera().zoom(), 0}).x;
        return mix(0.25F, 1.0F, smoothStep(radius / 2, radius + 30, gap));
    };
    if (!scene.quest) {
        return 1;
    }
    float opacity = beside(scene.self.feet, 12);
    for (const SceneEnemy& enemy : scene.fray.enemies) {
        // One that the torch does not show must not be given away.
        opacity = std::min(opacity, mix(1.0F, beside(enemy.feet, 16), isBoss(enemy.kind) ? world.lit(enemy.feet) : 0));
    }
    return opacity;
}

FlightHud::Layout FlightHud::layOut(const Canvas& canvas) {
    constexpr float bossHeight = 50;
    const Float2 size = canvas.size();
    Layout layout{.rack = {fightMargin, fightMargin, 292, 100},
                  .instruments = {fightMargin, size.y - fightMargin - vitalsSize.y, vitalsSize.x, vitalsSize.y}};
    const float left = layout.instruments.right() + fightGap;
    const float width = std::min(minimapBox(canvas).left - fightGap - left, 430.0F);
    layout.boss = {std::max(left, (size.x - width) / 2), size.y - fightMargin - bossHeight, width, bossHeight};
    if (width < 320) { // An audience's pane.
        layout.boss = {fightMargin, layout.instruments.top - fightGap - bossHeight, 360, bossHeight};
    }
    return layout;
}

void FlightHud::advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents,
                        float elapsed) {
    m_bulletins.advance(scene, cues, incidents, elapsed);
    m_boss.advance(scene.fray, elapsed);
    m_destroyed = approach(m_destroyed, scene.self.stunned ? 1 : 0, elapsed / 0.35F);
}

void FlightHud::draw(Canvas& canvas, const Scene& scene, const World& world, const FightSenses& senses,
                     bool enemies) const {
    const Layout layout = layOut(canvas);
    const auto fadeOver = [&](Box box, float opacity = 1) {
        canvas.fade(opacity * clearanceOf(canvas, box, scene, world));
        return box;
    };
    drawPrizeRack(canvas, fadeOver(layout.rack), scene, errandOf(scene, enemies), m_bulletins.sincePrize());
    drawInstruments(canvas, fadeOver(layout.instruments), scene, senses.health(), senses.alarm(scene, world.comfort()),
                    senses.keys());
    if (!scene.finished) {
        fadeOver({layout.rack.left, layout.rack.bottom(), vitalsSize.x, 124});
        senses.drawReminder(canvas, scene, layout.rack);
        if (m_boss.opacity() > 0) {
            drawBoss(canvas, fadeOver(layout.boss, m_boss.opacity()));
        }
        Box bulletin = shrunk(layout.boss, 0, -5);
        bulletin.top -= 5 + (bulletin.height - 4) * smoothStep(0, 1, m_boss.opacity());
        drawBulletin(canvas, fadeOver(bulletin, m_bulletins.opacity()));
    }
    canvas.fade(1);
    if (m_destroyed > 0) {
        const int doors = scene.quest->doorsPassed;
        drawTidings(canvas, "Destroyed",
                    fmt::format("Back to the {}, with nothing lost", doors > 0 ? doorName(doors - 1) : "start"),
                    ink::alarm, smoothStep(0, 1, m_destroyed));
    }
}

void FlightHud::drawBoss(Canvas& canvas, Box box) const {
    BossRemark remark;
    if (const std::optional<bool> armoured = m_boss.armoured()) {
        remark = *armoured ? BossRemark{"Its armour opens after it rams", ink::plain}
                           : BossRemark{"Its armour is open: fire!", coinColour};
    }
    drawBossBar(canvas, box, m_boss.title(), m_boss.health(), 1, remark);
}

void FlightHud::drawBulletin(Canvas& canvas, Box box) const {
    if (m_bulletins.opacity() > 0) {
        const Bulletins::Bulletin& bulletin = m_bulletins.latest();
        canvas.panel(box, bulletin.colour, 0.8F);
        canvas.text(bulletin.text, box.centre() - Float2(0, 11),
                    {24, paler(bulletin.colour, 0.3F), Align::Centre, box.width - 12});
        canvas.text(bulletin.detail, box.centre() + Float2(0, 15), {17, ink::bright, Align::Centre, box.width - 12});
    }
}

} // namespace mazerace::client
