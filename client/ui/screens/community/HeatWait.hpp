// What a cup's room shows between the end of its own heat and the end of the round's last, when the results come.
#pragma once

#include "client/ui/screens/community/CommunityPages.hpp"
#include "client/ui/screens/lobby/Chat.hpp"

namespace mazerace::client {

bool awaitsOtherHeats(const ClientFrame& frame);
void showHeatWait(const Page& page, Chat& chat, CommunityPages& community);

} // namespace mazerace::client
