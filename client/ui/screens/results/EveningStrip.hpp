// On the podium: the room's score over all its matches, and who is ready for the next.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

void drawEveningStrip(const Page& page, Box box);

} // namespace mazerace::client
