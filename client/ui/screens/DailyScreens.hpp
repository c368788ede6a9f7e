// What the daily maze shows: its page in place of the lobby and the podium, and its clock during a run. All of these
// but the first are for a frame that has a DailyView.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// The key is the one that respawns in other modes.
bool asksForRestart(const Settings& settings, const Command& command);
void offerRestart(const Page& page);

/// The medals, the player's best and latest run, and on a server the day's best times.
void showDailyPage(const Page& page);

/// The run's time so far, and the best medal that it can still win.
void drawDailyClock(const Page& page);

} // namespace mazerace::client
