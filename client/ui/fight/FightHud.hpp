// What the HUD has for a fighter with an inventory, in place of the coins: its panels and its notices. One lasts for
// one floor.
#pragma once

#include "client/ui/fight/FightNotices.hpp"
#include "client/ui/fight/FightSenses.hpp"

namespace mazerace::client {

class FightHud {
public:
    struct Layout {
        Box haul;
        Box vitals;
        Box belt;
        Box guardian;
    };

    static Layout layOut(const Canvas& canvas);

    void advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents, float elapsed);
    void object(std::string_view objection) { m_notices.object(objection); }

    void draw(Canvas& canvas, const Scene& scene, const World& world, const FightSenses& senses) const;

    /// Not for the audience, which has it elsewhere.
    void drawGuardian(Canvas& canvas) const;

private:
    FightNotices m_notices;
    Gauge m_guardian{0, 0};
    float m_guardianShown = 0;
    std::optional<Kit> m_kit; ///< As in the frame before.
    std::array<float, Kit::slotCount> m_stirred{};
    float m_sinceCrystal = 60;
};

} // namespace mazerace::client
