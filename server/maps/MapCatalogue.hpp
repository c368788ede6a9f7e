// The maps that a server offers: those in its folders, and the one that it was told to race on.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"
#include "server/maps/MapDraft.hpp"

namespace mazerace::maps {

struct Catalogue {
    static constexpr std::size_t maxMaps = 64;
    static constexpr int maxTiles = 2 * maxMazeTiles * maxMazeTiles; ///< In all of them.

    std::shared_ptr<const Map> chosen;            ///< Null if none was asked for.
    std::vector<std::shared_ptr<const Map>> maps; ///< With that one, by name.
    std::vector<std::string> warnings;            ///< A line for each file that was left out.
};

/// It fails only for the map that was asked for. Of two with one name, that one wins, and then the earlier folder's.
/// A folder that is not there holds no maps.
Result<Catalogue> loadCatalogue(const MapRequest& request, const std::vector<std::filesystem::path>& folders,
                                const CollisionDisc& body);

} // namespace mazerace::maps
