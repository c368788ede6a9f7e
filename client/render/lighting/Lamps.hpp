// The light of a map's lamps as a racer sees it. A lamp is dark until the own torch has found it, and then kindles.
// There may be hundreds, each wider than the window, so only the nearest burn, and their pools are kept.
#pragma once

#include "client/look/lighting/LampLight.hpp"
#include "client/render/lighting/CachedLight.hpp"

#include <functional>
#include <map>

namespace mazerace::client {

class Lamps {
public:
    static constexpr std::size_t mostBurning = 16;
    static constexpr float kindlingSeconds = 0.7F;

    struct Burning {
        CachedLight pool;
        Rgb colour;
        float strength = 0;         ///< From 0 to 1.
        std::size_t tilesKnown = 0; ///< When the pool was last right.
    };

    /// `seen` tells how well the own torch has ever shown a spot. Lamps beyond the reach of `view` go out.
    void advance(const Scene& scene, const std::vector<DrawnThing>& things, Area view,
                 const std::function<float(Spot)>& seen, float elapsed);

    /// By thing.
    const std::map<int, Burning>& burning() const { return m_burning; }

private:
    void recast(const std::vector<const DrawnThing*>& lamps, const KnownMaze& maze);

    std::map<int, Burning> m_burning;
    ShadowCaster m_sight;
};

} // namespace mazerace::client
