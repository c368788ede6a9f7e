// What is laid over the whole window for a moment: an iris that hides a change of place, and a glow along the edges.
// Both are in the window's pixels, and neither draws where it is clear, which a software renderer is grateful for.
#pragma once

#include "client/render/Drawing.hpp"

namespace mazerace::client {

/// Black outside a soft circle with a coloured rim. `open` runs from 0 for shut to 1 for out of sight.
void drawIris(sf::RenderTarget& target, Float2 centre, float open, Rgba rim);

void drawEdgeGlow(sf::RenderTarget& target, Rgba colour);

} // namespace mazerace::client
