// The panel beside the pause menu: the rules and controls of what the player is doing.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

void drawHowToPlay(const Page& page, Box box, const ModeTraits& traits);
void drawHowToWatch(const Page& page, Box box);

} // namespace mazerace::client
