// The maps that solo play and Host for friends offer: that of --map, the player's own, and the game's.
// Proving a large one playable takes a while, so they are read on a thread, and not before they are wanted.
#pragma once

#include "client/ui/UiActions.hpp"

#include <filesystem>
#include <future>

namespace mazerace::client {

class MapLibrary {
public:
    MapLibrary(const std::optional<MapChoice>& flagged, std::filesystem::path shipped);

    /// Begins to read the folders again, unless it is doing so.
    void refresh();
    bool reading() const { return m_reading.valid(); }

    /// Call it each frame. Once a reading is done, this returns its warnings, unless the last had the same.
    std::vector<std::string> collect();

    const MapsView& view() const { return m_view; }

private:
    struct Reading {
        MapsView view;
        std::vector<std::string> warnings;
    };

    static Reading read(const std::shared_ptr<const Map>& flagged, const std::filesystem::path& shipped);

    std::shared_ptr<const Map> m_flagged;
    std::filesystem::path m_shipped;
    MapsView m_view;
    std::vector<std::string> m_warnings;
    std::future<Reading> m_reading;
};

/// The first of them, and how many follow.
std::string summaryOf(const std::vector<std::string>& warnings);

} // namespace mazerace::client
