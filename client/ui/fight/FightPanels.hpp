// The panels of an armed player's HUD. They keep nothing: what is in motion is handed to them.
#pragma once

#include "client/render/Livery.hpp"
#include "client/ui/fight/FightKeys.hpp"

namespace mazerace::client {

inline const sf::Color ammoColour{240, 176, 84};

inline const Float2 vitalsSize{240, 96};
inline const Float2 beltSize{332, 96};

/// A bar whose loss lingers for a moment, so that it can be seen.
struct Gauge {
    float level = 1; ///< From 0 to 1, like the next.
    float lately = 1;

    void advance(float now, float elapsed);
};

void drawGauge(Canvas& canvas, Box box, Gauge gauge, sf::Color colour);

/// Health, the weapon and ammunition. `alarm` is from 0 to 1.
void drawVitals(Canvas& canvas, Box box, const Fighter& fighter, Gauge health, float alarm, const FightKeys& keys);

/// The slots, under what a crystal would buy now. `stirred` falls from 1 to 0 after a slot has changed.
void drawBelt(Canvas& canvas, Box box, const Fighter& fighter, std::span<const float> stirred, const FightKeys& keys);

/// The crystals, the ending that they lead to, and what to do next.
void drawHaul(Canvas& canvas, Box box, const Scene& scene, float sinceCrystal);

struct BossRemark {
    std::string_view text;
    sf::Color colour;
};

void drawBossBar(Canvas& canvas, Box box, std::string_view title, Gauge health, float opacity, BossRemark remark = {});

} // namespace mazerace::client
