#pragma once

#include "client/modes/spelunk/SpelunkClient.hpp"
#include "client/ui/ModeUi.hpp"

namespace mazerace::client {

struct KeyLabels;

std::vector<Canvas::Hint> spelunkHints(const KeyLabels& keys);
EndingPicture spelunkEnding(std::string_view ending);

/// `facing` is in radians.
void drawShip(Canvas& canvas, int livery, Float2 centre, float zoom, float facing, Rgba light = white);

} // namespace mazerace::client
