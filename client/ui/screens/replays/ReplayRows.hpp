// How the Replays page and its lists of ghosts and bests draw their rows.
#pragma once

#include "client/ui/Canvas.hpp"
#include "client/ui/screens/replays/ReplayListing.hpp"

namespace mazerace::client {

/// The summary is null until the file has been read.
void drawReplayRow(Canvas& canvas, const ReplayListing::File& file, const ReplaySummary* summary, Box row);
void drawRunnerRow(Canvas& canvas, const ReplaySummary::Runner& runner, Box row);
void drawBestRow(Canvas& canvas, const ReplayListing::Best& best, Box row);

/// A name or a path from the disk, made fit to show.
std::string shownPath(const std::string& path);

} // namespace mazerace::client
