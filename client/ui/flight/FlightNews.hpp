// What a ship's HUD has to tell, worked out from each frame: one bulletin at a time, and the boss that is being fought.
#pragma once

#include "client/core/Witness.hpp"
#include "client/ui/fight/FightPanels.hpp"

namespace mazerace::client {

class Bulletins {
public:
    struct Bulletin {
        std::string text;
        std::string detail;
        sf::Color colour;
    };

    void advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents, float elapsed);

    const Bulletin& latest() const { return m_latest; }
    float opacity() const;
    float sincePrize() const { return m_sincePrize; }

private:
    void post(Bulletin bulletin);
    void noticePrize(const Scene& scene);
    void noticeRival(const Scene& scene, const Cue& cue);

    Bulletin m_latest;
    float m_age = 60;
    std::optional<int> m_prizes; ///< As in the frame before.
    float m_sincePrize = 60;
    bool m_rivalOut = false;
};

/// Holds on to a boss for a moment after it has gone out of sight.
class BossWatch {
public:
    static constexpr float holdSeconds = 3;

    void advance(const Fray& fray, float elapsed);

    float opacity() const { return m_opacity; }
    std::string_view title() const { return speciesOf(m_boss.kind).title; }
    Gauge health() const { return m_health; }

    /// Whether shots glance off it now. Empty for one that has no armour.
    std::optional<bool> armoured() const;

private:
    SceneEnemy m_boss;
    Gauge m_health;
    float m_secondsLeft = 0;
    float m_opacity = 0;
};

} // namespace mazerace::client
