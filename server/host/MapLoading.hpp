#pragma once

#include "common/base/Result.hpp"
#include "common/maze/MapRequest.hpp"
#include "server/core/ServerConfig.hpp"

#include <filesystem>

namespace mazerace::server {

/// Gives rooms the maps to choose from, and the one to begin with. Returns a warning for each that was left out.
Result<std::vector<std::string>> offerMaps(RoomSettings& room, const MapRequest& request,
                                           const std::vector<std::filesystem::path>& folders);

} // namespace mazerace::server
