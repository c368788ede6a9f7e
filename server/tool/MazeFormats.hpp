// One maze as text, JSON or a picture. docs/programs.md describes each.
#pragma once

#include "common/base/Result.hpp"
#include "common/game/race/Layout.hpp"

namespace mazerace::tool {

std::string mazeAsText(const race::Layout& layout);
std::string mazeAsJson(const race::Layout& layout, const MatchOptions& options);

/// The pixel mask itself, black for wall and white for floor, with a coloured mark on each object.
Result<std::string> mazeAsPng(const race::Layout& layout);

} // namespace mazerace::tool
