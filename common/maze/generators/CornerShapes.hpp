// The tile shapes of grid mazes: all wall or all floor, except that each corner may be worn in one of three ways.
// Wear on a wall cuts its corner away; on a floor it fills the corner in. Nine bits describe such a tile, on the wire
// too, so these shapes can never change.
#pragma once

#include "common/base/Random.hpp"
#include "common/maze/PixelMask.hpp"

#include <functional>
#include <optional>

namespace mazerace {

constexpr int wearKinds = 4; ///< Kind 0 is a sharp corner.

/// Top left, top right, bottom left, bottom right.
constexpr std::array<Tile, 4> cornerSteps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

struct WornTile {
    bool wall = false;
    std::array<int, 4> wear{}; ///< In the order of cornerSteps.
};

TileShape shapeOf(const WornTile& tile);

/// Empty for any other shape.
std::optional<WornTile> asWornTile(const TileShape& shape);

enum class Ground : std::uint8_t { Wall, Floor };
using GroundPlan = Grid<Ground>;

inline bool isWall(const GroundPlan& plan, Tile tile) {
    return plan.valueOr(tile, Ground::Wall) == Ground::Wall;
}

/// The plan as pixels, with every corner worn. `chooseWear` is told the deepest kind that a corner can take.
PixelMask wornMask(const GroundPlan& plan, const std::function<int(int)>& chooseWear);

/// Each corner is worn at random.
PixelMask wornMask(const GroundPlan& plan, Random& random);

} // namespace mazerace
