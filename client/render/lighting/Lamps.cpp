#include "client/render/lighting/Lamps.hpp"

#include <algorithm>
#include <span>

namespace mazerace::client {
namespace {

constexpr int lampPixelsPerFrame = 60'000; ///< Casting stops for the frame once it has passed this.

} // namespace

void Lamps::advance(const Scene& scene, const std::vector<DrawnThing>& things, Area view,
                    const std::function<float(Spot)>& seen, float elapsed) {
    std::vector<const DrawnThing*> lamps;
    for (const DrawnThing& object : things) {
        // With a margin, so that one which is come back to has kindled before its light is in view.
        if (object.look->fixture && seen(object.centre) > 0 &&
            view.grown(floored(object.lightRadius) + 3 * tilePixels).contains(pixelAt(object.at))) {
            lamps.push_back(&object);
        }
    }
    std::ranges::stable_sort(lamps, {}, [&](const DrawnThing* lamp) {
        return magnitude(lamp->at - real(scene.self.feet)) - lamp->lightRadius / 2;
    });
    lamps.resize(std::min(lamps.size(), mostBurning));
    recast(lamps, *scene.maze);

    for (auto& [id, burning] : m_burning) {
        const auto lamp = std::ranges::find(lamps, id, &DrawnThing::id);
        const float wanted = lamp != lamps.end() ? smoothStep(0, 0.5F, seen((*lamp)->centre)) : 0;
        burning.strength = approach(burning.strength, wanted, elapsed / kindlingSeconds);
    }
    std::erase_if(m_burning, [&](const auto& entry) {
        return entry.second.strength <= 0 && std::ranges::count(lamps, entry.first, &DrawnThing::id) == 0;
    });
}

// A tile that is not known is solid, so a pool grows as those in it are revealed.
void Lamps::recast(const std::vector<const DrawnThing*>& lamps, const KnownMaze& maze) {
    const std::span<const Tile> tiles = maze.tiles();
    std::vector<std::pair<std::size_t, const DrawnThing*>> stale;
    for (const DrawnThing* lamp : lamps) {
        const auto found = m_burning.find(lamp->id());
        if (found == m_burning.end()) {
            stale.emplace_back(0, lamp);
            continue;
        }
        Burning& burning = found->second;
        const Area reached = burning.pool.levels.area().grown(tilePixels);
        if (std::ranges::any_of(tiles.subspan(std::min(burning.tilesKnown, tiles.size())),
                                [&](Tile tile) { return reached.contains(cornerOf(tile)); })) {
            stale.emplace_back(burning.tilesKnown, lamp);
        } else {
            burning.tilesKnown = tiles.size();
        }
    }

    std::ranges::stable_sort(stale, {}, [](const auto& entry) { return entry.first; });
    int allowance = lampPixelsPerFrame;
    for (const auto& [age, lamp] : stale) {
        if (const std::optional<Float2> flame = allowance > 0 ? flameOf(*lamp, maze.mask()) : std::nullopt) {
            Burning& burning = m_burning[lamp->id()];
            burning.pool.castLamp(m_sight, maze.mask(), *flame, lamp->lightRadius);
            burning.colour = lightOf(*lamp);
            burning.tilesKnown = tiles.size();
            allowance -= m_sight.area().width() * m_sight.area().height();
        }
    }
}

} // namespace mazerace::client
