// The top of the lobby: the room's name, who can get in, the buttons that bring them, and the server's cup and news.
#pragma once

#include "client/ui/screens/community/CommunityPages.hpp"

namespace mazerace::client {

constexpr float lobbyHeadingHeight = 104;

void showLobbyHeading(const Page& page, Box box, CommunityPages& community);

} // namespace mazerace::client
