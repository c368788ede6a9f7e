// On the podium: the match's seed, and whether the server kept its word about it.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// It copies the seed.
void showSeedButton(const Page& page, Box box, const ResultsView& results);

/// If the check failed, takes a banner that says so off the top of the area.
void drawSeedWarning(Canvas& canvas, Box& area, SeedCheck check);

} // namespace mazerace::client
