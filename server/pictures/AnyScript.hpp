// Writes what people have typed, such as a name. ASCII is in the BitmapFont, and so is the same on every machine. Other
// text is in the system's fonts, with stand-ins for what they lack. Any thread may call this.
#pragma once

#include "server/pictures/BitmapFont.hpp"

namespace mazerace::pictures {

/// From a top left corner.
void writeInAnyScript(Bitmap& bitmap, Dot corner, std::string_view words, const Lettering& style);

} // namespace mazerace::pictures
