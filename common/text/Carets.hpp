// Where a caret goes in a line whose words may run either way.
#pragma once

#include "common/text/Font.hpp"

namespace mazerace::text {

/// In pixels from the line's left: at the start of the text, and then after each cluster.
std::vector<int> caretsOf(Font& font, std::string_view text, int pixels);

} // namespace mazerace::text
