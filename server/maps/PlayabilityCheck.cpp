#include "server/maps/PlayabilityCheck.hpp"

#include "common/maze/LineOfSight.hpp"
#include "server/maps/NarrowGaps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mazerace::maps {
namespace {

/// Far enough to get clear of a wall that a mark touches, or in from the edge of a picture.
constexpr int longestNudgePixels = tilePixels;

class PlayabilityChecker {
public:
    PlayabilityChecker(Draft& draft, const CollisionDisc& body)
        : m_draft(draft), m_body(body), m_ways(draft.mask, body) {}

    CheckReport run() {
        for (std::size_t index = 0; index < std::min(m_draft.faults.size(), CheckReport::mostProblems); ++index) {
            report(m_draft.faults[index]);
        }
        if (!m_draft.faults.empty()) {
            return m_checkup; // Whatever else seems wrong may only follow from them.
        }
        limit(m_draft.coins.size(), Map::maxCoins, "coins");
        limit(m_draft.teleporters.size(), Map::maxTeleporters, "teleporters");
        limit(m_draft.lamps.size(), Map::maxLamps, "lights");
        std::erase_if(m_draft.lamps, [&](const Lamp& lamp) { return !m_draft.mask.contains(tileOf(lamp.place)); });
        if (m_draft.choosesEnds) {
            chooseEnds();
        }
        requireOne(m_draft.starts, "start", m_draft.startAdvice);
        requireOne(m_draft.exits, "exit", m_draft.exitAdvice);
        if (m_checkup.problems.empty()) {
            forEachMark([&](std::string_view what, Pixel& place) { nudge(what, place); });
        }
        if (m_checkup.problems.empty()) {
            walkToEverything();
        }
        return m_checkup;
    }

private:
    std::string at(Pixel pixel) const {
        const Place place = m_draft.placeOf(pixel);
        return fmt::format("{},{}", place.x, place.y);
    }

    void report(std::string message, std::vector<Pixel> places = {}) {
        m_checkup.problems.push_back({std::move(message), std::move(places)});
    }

    template <typename Visit>
    void forEachMark(const Visit& visit) {
        for (const auto& [what, places] : {std::pair("start", &m_draft.starts),
                                           {"exit", &m_draft.exits},
                                           {"teleporter", &m_draft.teleporters},
                                           {"coin", &m_draft.coins}}) {
            for (Pixel& place : *places) {
                if (m_checkup.problems.size() < CheckReport::mostProblems) {
                    visit(what, place);
                }
            }
        }
    }

    void limit(std::size_t count, std::size_t most, std::string_view what) {
        if (count > most) {
            report(fmt::format("it has {} {}, and the limit is {}", count, what, most));
        }
    }

    void requireOne(const std::vector<Pixel>& places, std::string_view what, const std::string& advice) {
        if (places.empty()) {
            report(fmt::format("it has no {}: {}give --{} X,Y", what, advice.empty() ? "" : advice + ", or ", what));
        } else if (places.size() > 1) {
            report(fmt::format("it has {} {}s and needs just one: the first two are at {} and {}", places.size(), what,
                               at(places[0]), at(places[1])),
                   {places[0], places[1]});
        }
    }

    /// In the largest region, the ends of about its longest walk.
    void chooseEnds() {
        if (m_draft.starts.empty()) {
            if (const std::optional<Pixel> seed = m_draft.exits.empty() ? inLargestRegion() : m_draft.exits.front()) {
                m_draft.starts = {furthestFrom(*seed)};
            }
        }
        if (m_draft.exits.empty() && !m_draft.starts.empty()) {
            m_draft.exits = {furthestFrom(m_draft.starts.front())};
        }
    }

    std::optional<Pixel> inLargestRegion() {
        PatchTable<std::uint8_t> seen;
        std::optional<Pixel> best;
        std::size_t largest = 0;
        forEachTile(m_draft.mask.size(), [&](Tile tile) {
            std::vector<Patch> region;
            const auto enter = [&](Patch patch, Tile /*step*/) {
                if (std::exchange(seen[patch], 1) == 0) {
                    region.push_back(patch);
                }
            };
            m_ways.forEachPatch(tile, [&](Patch patch) { enter(patch, {}); });
            for (std::size_t done = 0; done < region.size();) {
                m_ways.forEachLink(region[done++], enter);
            }
            if (region.size() > largest) {
                largest = region.size();
                best = m_ways.anchorOf(region.front());
            }
        });
        return best;
    }

    Pixel furthestFrom(Pixel origin) {
        const NavGraph::Steps steps = m_ways.stepsFrom(origin);
        std::pair furthest(0, origin);
        forEachTile(m_draft.mask.size(), [&](Tile tile) {
            m_ways.forEachPatch(
                tile, [&](Patch patch) { furthest = std::max(furthest, {steps[patch], m_ways.anchorOf(patch)}); });
        });
        return furthest.second;
    }

    /// Never through a wall.
    void nudge(std::string_view what, Pixel& place) {
        std::optional<Pixel> best;
        forEachTile({2 * longestNudgePixels + 1, 2 * longestNudgePixels + 1}, [&](Tile cell) {
            const Pixel near = place + Pixel{cell.x - longestNudgePixels, cell.y - longestNudgePixels};
            if ((!best || lengthSquared(near - place) < lengthSquared(*best - place)) && m_ways.canStand(near) &&
                rayArrives(m_draft.mask, place, near)) {
                best = near;
            }
        });
        if (m_draft.mask.solid(place)) {
            report(fmt::format("the {} at {} is in a wall", what, at(place)), {place});
        } else if (!best) {
            report(fmt::format("the {} at {} has too little room for a racer", what, at(place)), {place});
        } else {
            place = *best;
        }
    }

    /// The last step: it uses up the graph.
    void walkToEverything() {
        const Pixel start = m_draft.starts.front();
        FloodFill reach(std::move(m_ways), start);
        m_checkup.routeTiles = reach.stepsTo(m_draft.exits.front());
        if (within(start, m_draft.exits.front(), tilePixels - 1)) {
            report(fmt::format("the start and the exit are both at {}", at(start)), {start});
        }
        std::vector<Pixel> goals;
        std::vector<std::size_t> unexplained;
        forEachMark([&](std::string_view what, Pixel place) {
            if (what == "teleporter" && within(place, start, tilePixels - 1)) {
                report(fmt::format("the teleporter at {} is under the start", at(place)), {place});
            } else if (!reach.includes(place)) {
                goals.push_back(place);
                unexplained.push_back(m_checkup.problems.size());
                report(fmt::format("the {} at {} cannot be reached: ", what, at(place)), {place});
            }
        });
        const std::vector<Obstacle> obstacles = findObstacles(m_draft.mask, m_body, reach, goals);
        for (std::size_t index = 0; index < obstacles.size(); ++index) {
            const auto [isGap, place] = obstacles[index];
            Problem& problem = m_checkup.problems[unexplained[index]];
            problem.message += isGap ? fmt::format("the gap at {} is too narrow", at(place))
                                     : fmt::format("it is walled off, and a racer gets no nearer than {}", at(place));
            problem.places.push_back(place);
        }
    }

    Draft& m_draft;
    CollisionDisc m_body;
    NavGraph m_ways;
    CheckReport m_checkup;
};

} // namespace

CheckReport checkMap(Draft& draft, const CollisionDisc& body) {
    return PlayabilityChecker(draft, body).run();
}

} // namespace mazerace::maps
