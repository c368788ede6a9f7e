// The game's name, built of the same bricks as its walls, between two torches.
#pragma once

#include "client/ui/Canvas.hpp"

namespace mazerace::client {

/// It is about 850 units wide and 130 high. With `steady`, its light does not move.
void drawLogo(Canvas& canvas, Float2 centre, float seconds, bool steady);

} // namespace mazerace::client
