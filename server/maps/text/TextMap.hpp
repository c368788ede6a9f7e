// Maps in text: blocks, as `mazerace-tool maze` writes them; mazes drawn in lines; and Moving AI's.
#pragma once

#include "server/maps/MapDraft.hpp"

namespace mazerace::maps {

/// Here the options' `walls` are characters. Any that is then neither wall nor a mark is floor.
Result<Draft> readTextMap(std::string_view content, const ReadOptions& options);

} // namespace mazerace::maps
