// The colours and signs of a route picture, for its mazes and for its key.
#pragma once

#include "common/sim/view/View.hpp"
#include "server/pictures/Bitmap.hpp"

namespace mazerace::pictures {

namespace shade {
constexpr Colour night = 0x0d0b14;
constexpr Colour panel = 0x13101b;
constexpr Colour row = 0x1e1921;
constexpr Colour edge = 0x463823;
constexpr Colour brass = 0x9c7a42;
constexpr Colour faint = 0xa39a92;
constexpr Colour plain = 0xd8ccb4;
constexpr Colour bright = 0xfaf0da;
} // namespace shade

/// Each reaches about `radius` from its centre. A kind from a later release is left out.
void drawObject(Bitmap& bitmap, Dot centre, int radius, const Thing& thing);
void drawStart(Bitmap& bitmap, Dot centre, int radius);
void drawArrival(Bitmap& bitmap, Dot centre, int radius);

/// A racer's colour and shape. A finisher's is in a golden ring.
void drawRacer(Bitmap& bitmap, Dot centre, int radius, int livery, bool finished);

/// A border with brass corners, just outside a rectangle.
void drawBorder(Bitmap& bitmap, Dot corner, Dot size);

} // namespace mazerace::pictures
