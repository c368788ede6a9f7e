// Links to the server's own pages, for friends who have no game. They are empty unless it has a public page.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

std::string linkToWatch(const LobbyView& lobby);
/// Of the match whose results are showing, once it has been stored.
std::string linkToReplay(const ClientFrame& frame);

void showWatchLinkButton(const Page& page, Box box);
/// Whoever has no replay to link to is offered the room.
void showReplayLinkButton(const Page& page, Box box);

} // namespace mazerace::client
