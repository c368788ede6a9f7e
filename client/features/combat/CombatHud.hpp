// What the HUD has for any armed player, on foot or in a ship: wounds, what can be heard, the crosshair and the list of
// controls. A mode adds its panels.
#pragma once

#include "client/features/combat/AimControls.hpp"
#include "client/ui/hud/ModeHud.hpp"

namespace mazerace::client {

constexpr float combatHudFooter = 120;
constexpr float combatPanelGap = 8;
inline const Float2 vitalsSize{240, 96};

class CombatHud : public ModeHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) override;
    void drawOverlay(const HudView& view) const override;
    void drawSmall(Canvas& canvas, Box plate) const override;
    Rgba edgeGlow(const Scene& scene, const ComfortSettings& comfort) const override;

protected:
    const Fighter& fighter() const { return m_fighter; }
    const KeyLabels& keys() const { return m_aim.keys; }
    Gauge health() const { return m_health; }
    bool badlyHurt() const { return m_health.level > 0 && m_health.level <= 0.3F; }
    float fallen() const { return smoothStep(0, 1, m_fallen); } ///< How far the words for that have faded in.

    /// A heartbeat from 0 to 1, while health is low.
    float alarm(const Scene& scene, const ComfortSettings& comfort) const;
    /// The clue to enemies that are out of sight: arcs round the player, more of them the louder a direction is.
    void drawNoises(const HudView& view) const;
    /// The controls, under a panel, at the start of a match.
    void drawReminder(const HudView& view, Box above, std::span<const Canvas::Hint> hints) const;

private:
    Fighter m_fighter;
    OwnAim m_aim;
    Gauge m_health;
    std::array<float, Noises::directions> m_loudness{}; ///< Each eases towards its Level.
    float m_seconds = 0;
    float m_hurt = 0; ///< Jumps with a wound, and falls to 0.
    float m_fallen = 0;
    float m_sinceShot = 60;
    float m_sinceHit = 60;
};

/// For aiming and firing, followed by the mode's `own`.
inline std::vector<Canvas::Hint> combatHints(const KeyLabels& keys, std::vector<Canvas::Hint> own) {
    own.insert(own.begin(), {{keys.either("Mouse", "Right stick"), "Aim"},
                             {keys.either("Click, " + keys.of("fire"), keys.allOf("fire")), "Fire"}});
    return own;
}

inline float healthShare(const Fighter& fighter, const Tuning& tuning) {
    return real(fighter.health) / real(std::max(CombatTuning::of(tuning).fullHealth, 1));
}

void drawBossBar(Canvas& canvas, Box box, ThingKind boss, Gauge health, const Label& remark = {});

} // namespace mazerace::client
