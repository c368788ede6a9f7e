// The standings in the HUD's top right corner.
#pragma once

#include "client/ui/hud/ModeHud.hpp"

namespace mazerace::client {

/// Everyone, or in a crowd the leaders and the player, with a line to spare for saying how many more there are.
std::vector<SceneStanding> shownStandings(const std::vector<SceneStanding>& all);

/// It widens for long names, as far as there is room.
Box standingsBox(const HudView& view);
void drawStandings(Canvas& canvas, const Scene& scene, Box box);

} // namespace mazerace::client
