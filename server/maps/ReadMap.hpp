// Map files of every format. What a file holds decides which it is, not its name.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"
#include "server/maps/MapDraft.hpp"

namespace mazerace::maps {

Result<Draft> readDraft(Source source, const ReadOptions& options);

/// An error names the file, here and below.
Result<Draft> readDraftFile(const std::filesystem::path& path, const ReadOptions& options);

/// Null if no file is named. It is then an error to say how to read one.
Result<std::shared_ptr<const Map>> loadMap(const MapRequest& request, const CollisionDisc& body);

/// The file's name without its ending, as clean text.
std::string mapNameOf(const std::filesystem::path& path);

} // namespace mazerace::maps
