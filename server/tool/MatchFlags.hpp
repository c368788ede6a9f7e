// The match options and the map, as sim and env take them.
#pragma once

#include "common/cli/Flags.hpp"
#include "common/cli/MapFlags.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/maps/ReadMap.hpp"
#include "server/tool/Output.hpp"

namespace mazerace::tool {

class MatchFlags {
public:
    /// The command line then refers to this.
    void addTo(cli::CommandLine& line) {
        cli::addMatchFlags(line, m_options);
        cli::addMapFlags(line, m_map);
    }

    /// For --daily, in place of load().
    Result<MatchOptions> loadDaily(const cli::CommandLine& line, const std::string& date) const {
        return cli::checkDailyFlags(line, m_options, m_map).map([&] { return dailyOptions(date); });
    }

    /// Fails if the flags do not go together, or the map cannot be played.
    Result<MatchOptions> load() const {
        return cli::checkMazeFlags(m_options, m_map)
            .and_then([&] { return maps::loadMap(m_map, mapBody); })
            .map([&](const std::shared_ptr<const Map>& map) {
                if (map && !map->doubts.empty()) {
                    cli::complain(program, m_map.file + " may have been misread: " + map->doubts.front(), 0);
                }
                MatchOptions options = m_options;
                options.map = MapChoice::of(map);
                return options;
            });
    }

private:
    MatchOptions m_options;
    MapRequest m_map;
};

} // namespace mazerace::tool
