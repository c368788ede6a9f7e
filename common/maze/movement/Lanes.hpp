// Movement from the centre of one tile to that of the next, as in an arcade maze. A tile is on a lane if the body fits
// at its centre, so the mask is still the only truth about walls.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"

#include <functional>
#include <optional>

namespace mazerace {

/// In the order of sideSteps. These values travel on the wire.
enum class Side : std::uint8_t { Right, Down, Left, Up };

constexpr Side lastOf(Side /*any*/) {
    return Side::Up;
}

constexpr std::array<Side, 4> allSides{Side::Right, Side::Down, Side::Left, Side::Up};

constexpr Tile stepOf(Side side) {
    return sideSteps.at(static_cast<std::size_t>(side));
}

constexpr Side opposite(Side side) {
    return static_cast<Side>(static_cast<unsigned>(side) ^ 2U);
}

/// How far a place is past the centre of its tile, going that way. Negative before it.
constexpr int pastCentre(Vec place, Side heading) {
    return static_cast<int>(dot(place - centreOf(tileOf(place)), {stepOf(heading).x, stepOf(heading).y}));
}

class Lanes {
public:
    static constexpr int unreachable = -1;

    /// Where to go from the centre of a tile. Empty to stop there.
    using Choose = std::function<std::optional<Side>(Tile)>;

    /// The mask must outlive this. A `gate` is a lane whatever is in it.
    Lanes(const PixelMask& mask, int bodyRadiusPixels, std::optional<Tile> gate = {})
        : m_mask(&mask), m_body(bodyRadiusPixels), m_gate(gate) {}

    bool has(Tile tile) const { return tile == m_gate || m_body.fits(*m_mask, middleOf(tile)); }
    Tile next(Tile tile, Side side) const { return m_mask->lap().wrapped(tile + stepOf(side)); }
    bool leads(Tile tile, Side side) const { return has(next(tile, side)); }

    /// Goes that far, and asks at each centre on the way. False if it was stopped.
    bool follow(Vec& place, Side& heading, int distance, const Choose& choose) const;

    Grid<int> stepsFrom(Tile origin) const;

private:
    const PixelMask* m_mask;
    CollisionDisc m_body;
    std::optional<Tile> m_gate;
};

} // namespace mazerace
