// Maps from the Tiled editor, as TMX or JSON.
#pragma once

#include "server/maps/MapDraft.hpp"

namespace mazerace::maps {

/// Whether it starts as XML or JSON does, which no other map does.
bool looksLikeTiled(std::string_view content);

Result<Draft> readTiledMap(Source source, const std::optional<std::string>& wallsLayer);

} // namespace mazerace::maps
