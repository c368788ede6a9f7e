// Fits legible text to a width in pixels. No cluster is split, and each line keeps the direction of the whole.
#pragma once

#include "common/text/Font.hpp"

namespace mazerace::text {

/// Text that is too wide gets an ellipsis, after which its last `ending` clusters are kept.
std::string shortened(Font& font, std::string_view text, int pixels, int width, std::size_t ending = 0);

/// Breaks between words where it can, and within one where it must.
std::vector<std::string> wrapped(Font& font, std::string_view text, int pixels, int width);

} // namespace mazerace::text
