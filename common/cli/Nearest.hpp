#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazerace::cli {

/// The choice that a mistyped word most likely means. There must be at least one.
std::string nearest(std::string_view word, const std::vector<std::string>& choices);

} // namespace mazerace::cli
