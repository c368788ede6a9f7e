// A level that someone drew, read and proved playable. server/maps makes these from files.
#pragma once

#include "common/maze/PaintedBoard.hpp"
#include "common/maze/PixelMask.hpp"

#include <memory>
#include <string>

namespace mazerace {

struct Lamp {
    static constexpr int largestRadius = 15; ///< In tiles, like the radius.

    Pixel place;
    Colour colour = 0xffb060;
    int radius = 4;

    /// Its colour and radius, as messages and replays have them.
    constexpr int code() const { return static_cast<int>(colour << 4U) | radius; }
    static constexpr Lamp from(int code, Pixel place = {}) {
        return {place, static_cast<Colour>(code >> 4) & 0xffffffU, code & 15};
    }
    friend bool operator==(const Lamp&, const Lamp&) = default;
};

/// A racer's body fits at each place but a lamp's, and can walk there from the start.
struct Map {
    static constexpr std::size_t maxNameCharacters = 48;
    static constexpr std::size_t maxCoins = 256;
    static constexpr std::size_t maxTeleporters = 16;
    static constexpr std::size_t maxLamps = 256;

    std::string name;
    PixelMask mask;
    Pixel start;
    Pixel exit;
    std::vector<Pixel> coins;
    std::vector<Pixel> teleporters;
    std::vector<Lamp> lamps;
    std::shared_ptr<const PaintedBoard> board; ///< Null leaves the look to the theme.
    std::vector<std::string> doubts;           ///< Why its file may have been misread, for whoever loaded it.
};

} // namespace mazerace
