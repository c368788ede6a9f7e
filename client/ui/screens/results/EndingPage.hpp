// How the story ended for the player, in a mode that has endings. It comes before the podium.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// Whether the player reached an ending, or fell short of one.
bool hasEndingToShow(const ResultsView& results);

/// True when the player moves on.
bool showEnding(const Page& page, const ResultsView& results);

/// For a picture: a wheel of beams, turned by a share of a circle.
void drawRays(Canvas& canvas, Float2 centre, int count, float turn, float reach, Rgba colour);

} // namespace mazerace::client
