// What the HUD has for any armed player, on foot or in a ship: wounds, what can be heard, the crosshair, and the list
// of controls. One lasts for one floor.
#pragma once

#include "client/core/Witness.hpp"
#include "client/ui/fight/FightPanels.hpp"
#include "client/ui/fight/Hearing.hpp"

namespace mazerace::client {

/// How much of the canvas's bottom an armed player's panels take, which chat must keep above.
constexpr float fightHudHeight = 120;
constexpr float fightMargin = 16;
constexpr float fightGap = 8;

bool isBadlyHurt(const SceneFighter& fighter);

/// What the window knows of the own player's hands in this frame.
struct Handling {
    FightKeys keys;
    bool aiming = false;           ///< No menu has the input.
    std::optional<Float2> pointer; ///< In the window's pixels, if the mouse aims.
    std::string_view objection;    ///< To an order that has just been given.
};

class FightSenses {
public:
    /// Returns what has happened since the frame before.
    std::vector<Incident> advance(const Scene& scene, float elapsed);
    void handle(const Handling& handling) { m_handling = handling; }

    const FightKeys& keys() const { return m_handling.keys; }
    Gauge health() const { return m_health; }

    /// A heartbeat from 0 to 1, while health is low.
    float alarm(const Scene& scene, const Comfort& comfort) const;
    sf::Color edgeGlow(const Scene& scene, const Comfort& comfort) const;

    void drawHearing(Canvas& canvas, const Scene& scene, const World& world) const {
        m_hearing.draw(canvas, scene, world);
    }
    void drawCrosshair(Canvas& canvas, const Scene& scene, const World& world) const;

    /// The controls, under a panel, at the start of a match.
    void drawReminder(Canvas& canvas, const Scene& scene, Box above) const;

private:
    Witness m_witness;
    Hearing m_hearing;
    Handling m_handling;
    Gauge m_health{0, 0};
    float m_seconds = 0;
    float m_hurt = 0; ///< Jumps with a wound, and falls to 0.
    float m_sinceShot = 60;
    float m_sinceHit = 60;
};

} // namespace mazerace::client
