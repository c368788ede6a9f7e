#include "server/host/MapLoading.hpp"

#include "common/sim/mode/MatchOptions.hpp"
#include "server/maps/MapCatalogue.hpp"

namespace mazerace::server {

static_assert(maps::Catalogue::maxMaps <= protocol::maxListedMaps);

Result<std::vector<std::string>> offerMaps(RoomSettings& room, const MapRequest& request,
                                           const std::vector<std::filesystem::path>& folders) {
    return maps::loadCatalogue(request, folders, mapBody).map([&](maps::Catalogue catalogue) {
        room.match.map = MapChoice::of(catalogue.chosen);
        room.maps = std::move(catalogue.maps);
        return std::move(catalogue.warnings);
    });
}

} // namespace mazerace::server
