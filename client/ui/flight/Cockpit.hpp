// The panels of a ship's HUD. They keep nothing: what is in motion is handed to them.
#pragma once

#include "client/ui/fight/FightPanels.hpp"

namespace mazerace::client {

inline const sf::Color phosphorColour{96, 232, 208};

/// The slots of the keycards and the artifact, over what to do next.
void drawPrizeRack(Canvas& canvas, Box box, const Scene& scene, std::string_view errand, float sincePrize);

/// The hull, the score, and where a restart leads. `alarm` is from 0 to 1.
void drawInstruments(Canvas& canvas, Box box, const Scene& scene, Gauge hull, float alarm, const FightKeys& keys);

} // namespace mazerace::client
