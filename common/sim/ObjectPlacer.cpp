#include "common/sim/ObjectPlacer.hpp"

#include <algorithm>

namespace mazerace {
namespace {

/// Nothing stands this few steps from a start, so an arrival is never stunned or sent on again.
constexpr int clearStepsAtStart = 3;

} // namespace

ObjectPlacer::ObjectPlacer(NavGraph& ways, Pixel start, std::vector<Pixel> places)
    : m_ways(&ways), m_steps(ways.stepsFrom(start)), m_free(std::move(places)) {
    std::erase_if(m_free, [&](Pixel place) { return stepsTo(place) < clearStepsAtStart; });
}

Pixel ObjectPlacer::placeExit(ExitDistance percent) {
    int longest = 0;
    for (const Pixel place : m_free) {
        longest = std::max(longest, stepsTo(place));
    }
    const auto far = [&](Pixel place) { return stepsTo(place) * 100 >= longest * percent.least; };
    const auto right = [&](Pixel place) { return far(place) && stepsTo(place) * 100 <= longest * percent.most; };
    std::optional<Pixel> exit =
        take([&](Pixel place) { return right(place) && m_ways->linkCount(m_ways->patchAt(place).value()) == 1; });
    exit = exit ? exit : take(right);
    return exit ? *exit : take(far).value();
}

std::vector<Pixel> ObjectPlacer::scatter(int count, int spacing) {
    return scatter(count, spacing, [](Pixel /*place*/) { return true; });
}

std::vector<Pixel> ObjectPlacer::scatterInCorridors(int count, int spacing) {
    return scatter(count, spacing, [&](Pixel place) {
        const Patch patch = m_ways->patchAt(place).value();
        Tile bend;
        m_ways->forEachLink(patch, [&](Patch /*next*/, Tile step) { bend = bend + step; });
        return m_ways->linkCount(patch) == 2 && bend == Tile{};
    });
}

std::optional<Pixel> ObjectPlacer::take(const Suits& suits) {
    const auto found = std::ranges::find_if(m_free, suits);
    if (found == m_free.end()) {
        return std::nullopt;
    }
    const Pixel place = *found;
    m_free.erase(found);
    return place;
}

std::vector<Pixel> ObjectPlacer::scatter(int count, int spacing, const Suits& suits) {
    std::vector<Pixel> placed;
    const auto apart = [&](Pixel place) {
        return suits(place) &&
               std::ranges::none_of(placed, [&](Pixel other) { return within(tileOf(place), tileOf(other), spacing); });
    };
    while (std::ssize(placed) < count && spacing >= 0) {
        if (const auto place = take(apart)) {
            placed.push_back(*place);
        } else {
            --spacing;
        }
    }
    return placed;
}

} // namespace mazerace
