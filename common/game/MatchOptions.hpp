#pragma once

#include <optional>
#include <string>

namespace mazerace {

constexpr int maxFloors = 99; ///< Where even an endless match ends.
constexpr int maxTimeLimitSeconds = 3600;
constexpr std::size_t maxSeedCharacters = 64;

/// An option that is empty is left to the mode, floor by floor.
struct MatchOptions {
    std::string mode = "race";
    std::string seed;
    int floors = 5; ///< 0 is endless.
    std::optional<std::string> generator;
    std::optional<int> mazeCells;
    std::optional<int> loopsPerMille;
    std::optional<int> timeLimitSeconds;

    friend bool operator==(const MatchOptions&, const MatchOptions&) = default;
};

} // namespace mazerace
