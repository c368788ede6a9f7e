// A ship's HUD: the prizes, the instruments, one bulletin at a time, and the boss that is being fought. All of it keeps
// to the edges, and leaves the middle to the flying.
#pragma once

#include "client/features/combat/CombatHud.hpp"

namespace mazerace::client {

/// What the player is to do next. Until the card is among the scene's things, `enemies` says if it is guarded.
std::string taskOf(const Scene& scene, bool enemies);

struct Bulletins {
    Banner latest;
    float age = 60;
    float sincePrize = 60;
    bool rivalOut = false;

    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed);
    float opacity() const { return smoothStep(0, 0.2F, age) * smoothStep(4, 3.4F, age); }
};

/// Holds on to a boss for a moment after it has gone out of sight.
struct BossTracker {
    static constexpr float holdSeconds = 3;

    SceneEnemy boss;
    Gauge health;
    float secondsLeft = 0;
    float opacity = 0;

    void advance(const std::vector<SceneEnemy>& enemies, float elapsed);
    /// Whether shots glance off it now. Empty for one that has no armour.
    Label armourRemark() const;
};

class SpelunkHud final : public CombatHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) override;
    void draw(const HudView& view) const override;

private:
    void drawInstruments(const HudView& view, Box box) const;

    Bulletins m_bulletins;
    BossTracker m_boss;
};

} // namespace mazerace::client
