// Who is in a room, as the lobby and the pause menu list them.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// The racers, and the spectators who have spoken. Pressing one mutes them, or stops doing so. Returns how many.
int showPlayers(const Page& page, Box box, ScrollingList& list, float pitch);

/// The same, followed by the seats that are free.
void showSeats(const Page& page, Box box, ScrollingList& list);

} // namespace mazerace::client
