#include "common/maze/search/DistanceField.hpp"

namespace mazerace {

DistanceField::DistanceField(const PixelMask& mask, const CollisionDisc& body, Pixel goal)
    : m_steps(mask.size(), NavGraph::unreachable) {
    NavGraph ways(mask, body);
    const NavGraph::Steps steps = ways.stepsFrom(goal);
    forEachTile(mask.size(), [&](Tile tile) {
        ways.forEachPatch(tile, [&](Patch patch) {
            if (patch == ways.mainPatch(tile)) {
                m_steps[tile] = steps[patch];
            } else {
                m_otherParts.emplace(tile, Part{ways.pixelsOf(patch), steps[patch]});
            }
        });
    });
}

std::optional<int> DistanceField::stepsFrom(Pixel pixel) const {
    int steps = m_steps.valueOr(tileOf(pixel), NavGraph::unreachable);
    for (auto [part, end] = m_otherParts.equal_range(tileOf(pixel)); part != end; ++part) {
        steps = hasPixel(part->second.pixels, pixel) ? part->second.steps : steps;
    }
    return steps != NavGraph::unreachable ? std::optional(steps) : std::nullopt;
}

} // namespace mazerace
