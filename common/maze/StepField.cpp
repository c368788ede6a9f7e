#include "common/maze/StepField.hpp"

namespace mazerace {

StepField::StepField(const PixelMask& mask, const Footprint& body, Pixel goal)
    : m_steps(mask.size(), Walkways::unreachable) {
    Walkways ways(mask, body);
    const Walkways::Steps steps = ways.stepsFrom(goal);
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

std::optional<int> StepField::stepsFrom(Pixel pixel) const {
    int steps = m_steps.valueOr(tileOf(pixel), Walkways::unreachable);
    for (auto [part, end] = m_otherParts.equal_range(tileOf(pixel)); part != end; ++part) {
        steps = hasPixel(part->second.pixels, pixel) ? part->second.steps : steps;
    }
    return steps != Walkways::unreachable ? std::optional(steps) : std::nullopt;
}

} // namespace mazerace
