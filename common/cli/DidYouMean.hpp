#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazerace::cli {

/// How many letters must be added, removed, changed or swapped with a neighbour.
std::size_t editDistance(std::string_view from, std::string_view to);

/// The choice that a mistyped word most likely means. There must be at least one.
std::string nearest(std::string_view word, const std::vector<std::string>& choices);

} // namespace mazerace::cli
