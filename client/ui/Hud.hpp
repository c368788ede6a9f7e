// What is laid over a race: coins, clock, standings and ping, and with them the Clues and the HudNotices.
// In the other modes a FightHud, a FlightHud or a HauntHud takes the place of the coins.
// The bottom left, above the ping, is left clear for chat.
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Clues.hpp"
#include "client/ui/HudNotices.hpp"
#include "client/ui/fight/FightHud.hpp"
#include "client/ui/flight/FlightHud.hpp"
#include "client/ui/haunt/HauntHud.hpp"

namespace mazerace::client {

class Hud {
public:
    void advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed);
    void handle(const Handling& handling);

    /// Once there has been a hint, this is the tutorial, and the hint takes the place of the clock and the standings.
    void coach(const std::string& hint, float elapsed);
    bool inTutorial() const { return m_tutorial; }

    void draw(Canvas& canvas, const Scene& scene, const World& world, const Frame& frame) const;

    /// For the audience, which has a clock, standings and a feed of its own. A `small` pane gets only the clues,
    /// which keep from under the `plate` with the racer's name.
    void drawWatched(Canvas& canvas, const Scene& scene, const World& world, Box plate, bool small) const;

    /// The colour that the latest event, or the last seconds, give to the window's edges.
    sf::Color edgeGlow(const Scene& scene, const Comfort& comfort) const;

private:
    /// The clues keep clear of the mode's own panels, and of the two `others` at the top.
    void drawModeParts(Canvas& canvas, const Scene& scene, const World& world, Box coins, std::array<Box, 2> others,
                       bool enemies) const;
    void drawCoins(Canvas& canvas, const Scene& scene, Box box) const;

    Clues m_clues;
    HudNotices m_notices;
    FightSenses m_senses;
    FightHud m_fight;
    FlightHud m_flight;
    HauntHud m_haunt;
    HintBanner m_hint;
    bool m_tutorial = false;
    int m_floorSerial = 0;
    float m_sinceCoin = 60;
    float m_sinceFlash = 60;
    sf::Color m_flash;
};

} // namespace mazerace::client
