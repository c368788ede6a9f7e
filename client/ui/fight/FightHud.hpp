// What the HUD has for a scene with a fighter, in place of the coins: its panels, its notices, what can be heard, and
// the crosshair. One lasts for one floor.
#pragma once

#include "client/ui/fight/FightNotices.hpp"
#include "client/ui/fight/FightPanels.hpp"
#include "client/ui/fight/Hearing.hpp"

namespace mazerace::client {

/// How much of the canvas's bottom its panels take, which chat must keep above.
constexpr float fightHudHeight = 120;

/// What the window knows of the own player's hands in this frame.
struct Handling {
    FightKeys keys;
    bool aiming = false;           ///< No menu has the input.
    std::optional<Float2> pointer; ///< In the window's pixels, if the mouse aims.
    std::string_view objection;    ///< To an order that has just been given.
};

class FightHud {
public:
    struct Layout {
        Box haul;
        Box vitals;
        Box belt;
        Box guardian;
    };

    static Layout layOut(const Canvas& canvas);

    void advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed);
    void handle(const Handling& handling);

    /// Under the panels.
    void drawClues(Canvas& canvas, const Scene& scene, const World& world) const;
    void draw(Canvas& canvas, const Scene& scene, const World& world, const Layout& layout) const;

    /// All that a small pane has room for.
    void drawHealth(Canvas& canvas, Box box) const { drawGauge(canvas, box, m_health, heartColour); }

    /// Over everything, and not for the audience: the crosshair, and the guardian's health, which it has elsewhere.
    void drawOwn(Canvas& canvas, const Scene& scene, const World& world) const;

    sf::Color edgeGlow(const Scene& scene, const Comfort& comfort) const;

private:
    float alarm(const Scene& scene, const Comfort& comfort) const;
    void drawCrosshair(Canvas& canvas, const Scene& scene, const World& world) const;
    void drawReminder(Canvas& canvas, const Scene& scene, Box above) const;

    Witness m_witness;
    FightNotices m_notices;
    Hearing m_hearing;
    Handling m_handling;
    Gauge m_health{0, 0};
    Gauge m_guardian{0, 0};
    float m_guardianShown = 0;
    std::optional<Kit> m_kit; ///< As in the frame before.
    std::array<float, Kit::slotCount> m_stirred{};
    float m_seconds = 0;
    float m_hurt = 0; ///< Jumps with a wound, and falls to 0.
    float m_sinceCrystal = 60;
    float m_sinceShot = 60;
    float m_sinceHit = 60;
};

} // namespace mazerace::client
