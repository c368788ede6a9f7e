// The map in the HUD's corner. It shows only what the torch has reached.
#pragma once

#include "client/render/MazeRenderer.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

Box minimapBox(const Canvas& canvas);
void drawMinimap(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer);

} // namespace mazerace::client
