// When a solo run is saved, and what is kept of it when it ends.
#pragma once

#include "server/core/ServerConfig.hpp"
#include "server/core/match/Match.hpp"

namespace mazerace::server {

bool savesRuns(const RoomSettings& settings);

/// These two are for settings under which runs are saved.
void saveRun(const Match& match, replay::RunUpdate::Kind kind, const RoomSettings& settings);
void endRun(replay::MatchReport& report, const RoomSettings& settings);

} // namespace mazerace::server
