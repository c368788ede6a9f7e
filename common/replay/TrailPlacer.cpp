#include "common/replay/TrailPlacer.hpp"

#include <algorithm>

namespace mazerace::replay {
namespace {

/// A diagonal step takes two links.
bool withinTwoLinks(NavGraph& ways, Patch from, Patch to) {
    bool found = from == to;
    ways.forEachLink(from, [&](Patch next, Tile /*step*/) { found = found || next == to || ways.linked(next, to); });
    return found;
}

} // namespace

NavGraph* TrailPlacer::waysOf(int maze) {
    if (maze < 0 || maze >= std::ssize(m_mazes)) {
        return nullptr;
    }
    return &m_ways.try_emplace(maze, *m_mazes[static_cast<std::size_t>(maze)], m_body).first->second;
}

std::vector<TrailPlacer::Choice> TrailPlacer::choicesFor(const RouteStep& step, std::span<const Choice> before) {
    std::vector<Choice> all;
    std::vector<Choice> reached;
    if (NavGraph* ways = waysOf(step.maze)) {
        ways->forEachPatch(step.tile, [&](Patch patch) {
            all.push_back({patch});
            const auto from = std::ranges::find_if(
                before, [&](const Choice& choice) { return withinTwoLinks(*ways, choice.patch, patch); });
            if (from != before.end()) {
                reached.push_back({patch, static_cast<std::size_t>(from - before.begin())});
            }
        });
    }
    return reached.empty() ? all : reached;
}

std::vector<Pixel> TrailPlacer::trace(std::span<const RouteStep> steps) {
    std::vector<std::vector<Choice>> choices;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const bool follows = index > 0 && steps[index - 1].maze == steps[index].maze;
        choices.push_back(choicesFor(steps[index], follows ? choices.back() : std::span<const Choice>()));
    }

    // Which side of a wall a step was on may show only in where the trail goes next, so this works backwards.
    std::vector<Pixel> places(steps.size());
    std::size_t chosen = 0;
    for (std::size_t index = steps.size(); index-- > 0;) {
        if (choices[index].empty()) {
            places[index] = pixelOf(centreOf(steps[index].tile));
        } else {
            const Choice choice = choices[index].at(chosen);
            places[index] = m_ways.at(steps[index].maze).anchorOf(choice.patch);
            chosen = choice.before;
        }
    }
    return smoothed(steps, places);
}

// From tile to tile, a curve is a staircase.
std::vector<Pixel> TrailPlacer::smoothed(std::span<const RouteStep> steps, const std::vector<Pixel>& places) const {
    const auto offCentre = [&](std::size_t index) { return places[index] != pixelOf(centreOf(steps[index].tile)); };
    std::vector<Pixel> result = places;
    for (std::size_t index = 1; index + 1 < steps.size(); ++index) {
        const int maze = steps[index].maze;
        const Pixel eased = (places[index - 1] + places[index] * 2 + places[index + 1]) / 4;
        if (steps[index - 1].maze == maze && steps[index + 1].maze == maze &&
            (offCentre(index - 1) || offCentre(index) || offCentre(index + 1)) &&
            within(eased, places[index], tilePixels / 2) &&
            m_body.fits(*m_mazes.at(static_cast<std::size_t>(maze)), eased)) {
            result[index] = eased;
        }
    }
    return result;
}

} // namespace mazerace::replay
