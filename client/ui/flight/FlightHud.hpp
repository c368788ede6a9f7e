// What the HUD has for a ship, in place of the coins. All of it keeps to the edges, and leaves the middle to the
// flying.
#pragma once

#include "client/ui/fight/FightSenses.hpp"
#include "client/ui/flight/FlightNews.hpp"

namespace mazerace::client {

/// How opaque a panel may be. It fades while a ship or a boss is under it, as with a camera that flips.
float clearanceOf(const Canvas& canvas, Box panel, const Scene& scene, const World& world);

class FlightHud {
public:
    struct Layout {
        Box rack;
        Box instruments;
        Box boss;
    };

    static Layout layOut(const Canvas& canvas);

    void advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents, float elapsed);
    void draw(Canvas& canvas, const Scene& scene, const World& world, const FightSenses& senses, bool enemies) const;

private:
    void drawBoss(Canvas& canvas, Box box) const;
    void drawBulletin(Canvas& canvas, Box box) const;

    Bulletins m_bulletins;
    BossWatch m_boss;
    float m_destroyed = 0; ///< How far those words have faded in.
};

} // namespace mazerace::client
