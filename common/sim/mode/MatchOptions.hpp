#pragma once

#include "common/maze/Map.hpp"
#include "common/maze/generators/GeneratorSettings.hpp"
#include "common/maze/movement/CollisionDisc.hpp"

#include <optional>
#include <string>

namespace mazerace {

constexpr int maxFloors = 99; ///< Where even an endless match ends.
constexpr int maxTimeLimitSeconds = 3600;
constexpr std::size_t maxSeedCharacters = 64;

constexpr int mapBodyRadiusPixels = 4;
constexpr CollisionDisc mapBody(mapBodyRadiusPixels); ///< Maps are proved playable for it.

/// The first maze of every floor. Clients are told only its name.
struct MapChoice {
    std::string name;
    std::shared_ptr<const Map> content;

    /// Empty for null.
    static std::optional<MapChoice> of(const std::shared_ptr<const Map>& map) {
        return map ? std::optional(MapChoice{map->name, map}) : std::nullopt;
    }

    friend bool operator==(const MapChoice& a, const MapChoice& b) { return a.name == b.name; }
};

/// An option that is empty is left to the mode, floor by floor.
struct MatchOptions {
    static constexpr int usualFloors = 5;

    std::string mode = "race";
    std::string seed;
    int floors = usualFloors; ///< 0 is endless.
    std::optional<std::string> generator;
    std::optional<int> mazeCells;
    std::optional<int> loopsPerMille;
    GeneratorSettings generatorSettings;
    std::optional<int> timeLimitSeconds;
    std::optional<MapChoice> map;
    bool enemies = true;
    bool items = true;
    bool daily = false; ///< A run against the clock: a finish starts no chase.

    /// Otherwise what was done in them cannot be compared, and makes no record.
    bool hasUsualMazes() const {
        return !map && !generator && !mazeCells && !loopsPerMille && generatorSettings.empty();
    }

    friend bool operator==(const MatchOptions&, const MatchOptions&) = default;
};

} // namespace mazerace
