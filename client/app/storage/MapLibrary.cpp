#include "client/app/storage/MapLibrary.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "server/host/MapLoading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mazerace::client {

MapLibrary::MapLibrary(const std::optional<MapChoice>& flagged, std::filesystem::path shipped)
    : m_flagged(flagged ? flagged->content : nullptr), m_shipped(std::move(shipped)) {
    if (m_flagged) {
        m_view.maps = {m_flagged};
    }
}

void MapLibrary::refresh() {
    if (!reading()) {
        m_view.note = "Looking for maps…";
        m_reading = std::async(std::launch::async, &MapLibrary::read, m_flagged, m_shipped);
    }
}

std::vector<std::string> MapLibrary::collect() {
    if (!reading() || m_reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return {};
    }
    Reading done = m_reading.get();
    m_view = std::move(done.view);
    return std::exchange(m_warnings, done.warnings) != done.warnings ? done.warnings : std::vector<std::string>{};
}

MapLibrary::Reading MapLibrary::read(const std::shared_ptr<const Map>& flagged, const std::filesystem::path& shipped) {
    std::vector<std::filesystem::path> folders{shipped};
    std::string note;
    if (const Result<std::filesystem::path> home = io::dataHome()) {
        note = "Put maps of your own in " + (*home / "maps").string();
        if (std::error_code error; std::filesystem::exists(*home / "maps", error)) {
            folders.insert(folders.begin(), *home / "maps");
        }
    }

    server::RoomSettings room;
    std::vector<std::string> warnings = server::offerMaps(room, {}, folders).value();
    if (flagged) {
        std::erase_if(room.maps, [&](const auto& map) { return foldCase(map->name) == foldCase(flagged->name); });
        room.maps.insert(room.maps.begin(), flagged);
    }
    if (room.maps.size() > protocol::maxListedMaps) {
        warnings.push_back(fmt::format("a map is left out: {}: the limit is {} maps", room.maps.back()->name,
                                       protocol::maxListedMaps));
        room.maps.pop_back();
    }
    return {{std::move(room.maps), warnings.empty() ? note : summaryOf(warnings)}, warnings};
}

std::string summaryOf(const std::vector<std::string>& warnings) {
    const std::string text = cleanText(warnings.at(0), 400);
    return warnings.size() > 1 ? fmt::format("{} (and {} more)", text, warnings.size() - 1) : text;
}

} // namespace mazerace::client
