// Formats that people bring mazes in and that are not read, so that a refusal can say what to do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazerace::maps {

/// Such as "it is an SVG drawing: export it as a PNG".
std::optional<std::string> describeOtherFormat(std::string_view content);

} // namespace mazerace::maps
