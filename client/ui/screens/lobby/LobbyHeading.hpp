// The top of the lobby: the room's name, who can get in, and the buttons that bring them.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

constexpr float lobbyHeadingHeight = 104;

void showLobbyHeading(const Page& page, Box box);

} // namespace mazerace::client
