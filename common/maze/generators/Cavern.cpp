#include "common/maze/generators/Cavern.hpp"

#include "common/maze/generators/DepthFirstCarving.hpp"
#include "common/maze/generators/SmoothWalls.hpp"
#include "common/maze/generators/ValueNoise.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace {
namespace {

/// Clockwise from the right. Every second one shares a side with the tile in the middle.
constexpr std::array<Tile, 8> ringSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int sharpestCurl = 7;      ///< Of a corridor, in bearings for each tile.
constexpr int longestStub = 2;       ///< A branch of no more tiles than this is filled in again.
constexpr int longestBreach = 5;     ///< From a dead end to another corridor.
constexpr int smallestIsland = 5;    ///< In tiles of rock.
constexpr int fewestFloorTiles = 36; ///< Room for a race, even in the smallest cave.

class CaveDigger {
public:
    CaveDigger(int cells, Random& random)
        : m_random(random), m_plan({2 * cells + 1, 2 * cells + 1}, Ground::Wall), m_diggable(m_plan.size()) {
        // The rim is of uneven depth, so that the outer corridors wind too.
        const int last = 2 * cells;
        const int deepestRim = std::min((cells - 3) / 2, 3);
        const ValueNoise rim(last, last, 4, random);
        forEachTile(m_plan.size(), [&](Tile tile) {
            const Tile depth{std::min(tile.x, last - tile.x), std::min(tile.y, last - tile.y)};
            const int rimDepth =
                std::max(0, rim.at(tile.x, tile.y) + ValueNoise::peak / 4) * deepestRim / ValueNoise::peak;
            m_diggable[tile] = std::min(depth.x, depth.y) > rimDepth && depth.x + depth.y > 1 + deepestRim ? 1 : 0;
        });
    }

    /// Depth-first from the middle. No two corridors meet, so there is one way between any two places.
    void dig(int chambersPerMille) {
        const Tile middle = m_plan.size() / 2;
        open(middle);
        m_trail.push_back({.tile = middle, .heading = m_random.below(bearingSteps)});
        int chamberCredit = m_random.below(chamberPrice);
        while (!m_trail.empty()) {
            const std::optional<Face> face = advance(m_trail.back());
            if (!face) {
                m_trail.pop_back();
                continue;
            }
            open(face->tile);
            m_trail.push_back(*face);
            chamberCredit += m_random.between(0, chambersPerMille);
            if (chambersPerMille > 0 && chamberCredit >= chamberPrice && digChamber(*face)) {
                chamberCredit = std::min(chamberCredit - chamberPrice, chamberPrice / 2);
            }
        }
    }

    void fillStubs() {
        forEachTile(m_plan.size(), [&](Tile end) {
            std::vector<Tile> stub;
            Tile tile = end;
            while (isDeadEnd(m_plan, tile) && std::ssize(stub) <= longestStub) {
                stub.push_back(tile);
                m_plan[tile] = Ground::Wall;
                tile = tile + *std::ranges::find_if(sideSteps, [&](Tile step) { return !isWall(m_plan, tile + step); });
            }
            if (std::ssize(stub) > longestStub) {
                std::ranges::for_each(stub, [&](Tile kept) { open(kept); });
            }
        });
    }

    void widenIfCramped() {
        int floors = 0;
        forEachTile(m_plan.size(), [&](Tile tile) { floors += isWall(m_plan, tile) ? 0 : 1; });
        // A sweep may reach only one tile further, so it can take as many as the smallest cave is wide.
        for (int sweep = 0; sweep < 2 * minMazeCells && floors < fewestFloorTiles; ++sweep) {
            forEachTile(m_plan.size(), [&](Tile tile) {
                if (floors < fewestFloorTiles && spacesJoinedBy(tile) == 1) {
                    open(tile);
                    ++floors;
                }
            });
        }
    }

    void openLoops(int perMille) {
        openDeadEnds(m_plan, perMille, m_random, [&](Tile end) {
            std::vector<Tile> steps(sideSteps.begin(), sideSteps.end());
            m_random.shuffle(steps);
            for (const int turn : {0, 1, -1}) {
                for (const Tile step : steps) {
                    if (breach(end, {step, turn == 0 ? step : Tile{-step.y, step.x} * turn})) {
                        return 1;
                    }
                }
            }
            return 0;
        });
    }

    const GroundPlan& plan() const { return m_plan; }

private:
    static constexpr int chamberPrice = 8000;

    /// Where a corridor is being dug. It follows a curve, as nearly as steps between tiles can.
    struct Face {
        Tile tile;
        Bearing heading = 0;
        int curl = 0;
        Vec lag; ///< From the tile to the curve.
    };

    void open(Tile tile) { m_plan[tile] = Ground::Floor; }

    /// How many separate stretches of floor lie around a tile. 0 if it is not rock that can be dug, or if it would
    /// touch one only at a corner.
    int spacesJoinedBy(Tile tile) const {
        if (m_diggable.valueOr(tile, 0) == 0 || !isWall(m_plan, tile)) {
            return 0;
        }
        const auto floorAt = [&](std::size_t index) {
            return !isWall(m_plan, tile + ringSteps[index % ringSteps.size()]);
        };
        int spaces = 0;
        for (std::size_t index = 0; index < ringSteps.size(); ++index) {
            if (!floorAt(index) && floorAt(index + 1)) {
                if (index % 2 == 0 && !floorAt(index + 2)) {
                    return 0;
                }
                ++spaces;
            }
        }
        return spaces;
    }

    std::optional<Face> advance(Face face) {
        face.curl = std::clamp(face.curl + m_random.between(-4, 4), -sharpestCurl, sharpestCurl);
        face.heading = (face.heading + face.curl + bearingSteps) % bearingSteps;
        const Vec along = alongBearing(face.heading, tileUnits);
        const Vec wanted = face.lag + along * tileUnits / (std::abs(along.x) + std::abs(along.y));
        const auto agreement = [&](Tile step) { return step.x * wanted.x + step.y * wanted.y; };

        std::optional<Tile> best;
        for (const Tile step : sideSteps) {
            if (spacesJoinedBy(face.tile + step) == 1 && exitsOf(m_plan, face.tile + step) == 1 &&
                (!best || agreement(step) > agreement(*best))) {
                best = step;
            }
        }
        if (!best) {
            return std::nullopt;
        }
        const Vec stride{best->x * tileUnits, best->y * tileUnits};
        face.tile = face.tile + *best;
        face.lag = wanted - stride;
        if (!within(face.lag, {}, tileUnits)) { // It was turned aside, and starts a new curve.
            face.heading = (bearingOf(stride) + m_random.between(-8, 8) + bearingSteps) % bearingSteps;
            face.lag = {};
        }
        return face;
    }

    /// A round one ahead of the face, if the rock there is untouched. It stops short of other corridors.
    bool digChamber(const Face& face) {
        const Vec centre = centreOf(face.tile) + alongBearing(face.heading, 2 * tileUnits);
        const auto untouched = [&](Tile step) {
            const Tile tile = tileOf(centre) + step;
            return tile == face.tile || (m_diggable.valueOr(tile, 0) != 0 && isWall(m_plan, tile));
        };
        if (!std::ranges::all_of(ringSteps, untouched)) {
            return false;
        }
        const int radius = m_random.between(tileUnits * 7 / 4, tileUnits * 11 / 4);
        std::vector<Tile> chamber{face.tile};
        for (std::size_t done = 0; done < chamber.size(); ++done) {
            for (const Tile step : sideSteps) {
                const Tile tile = chamber[done] + step;
                if (within(centreOf(tile), centre, radius) && spacesJoinedBy(tile) == 1) {
                    open(tile);
                    chamber.push_back(tile);
                }
            }
        }
        m_random.shuffle(chamber);
        for (const Tile tile : chamber) {
            m_trail.push_back({.tile = tile, .heading = bearingOf(centreOf(tile) - centre)});
        }
        return true;
    }

    bool isPebble(Tile first) const {
        std::vector<Tile> rock{first};
        for (std::size_t done = 0; done < rock.size() && std::ssize(rock) < smallestIsland; ++done) {
            for (const Tile step : sideSteps) {
                const Tile tile = rock[done] + step;
                if (isWall(m_plan, tile) && std::ranges::find(rock, tile) == rock.end()) {
                    rock.push_back(tile);
                }
            }
        }
        return isWall(m_plan, first) && std::ssize(rock) < smallestIsland;
    }

    /// Digs from a dead end into another corridor, taking the two steps in turn, or else changes nothing.
    bool breach(Tile end, const std::array<Tile, 2>& steps) {
        std::vector<Tile> dug;
        int spaces = 1;
        for (Tile tile = end; spaces == 1 && std::ssize(dug) < longestBreach;) {
            tile = tile + steps[dug.size() % 2];
            spaces = spacesJoinedBy(tile);
            if (spaces > 0) {
                open(tile);
                dug.push_back(tile);
            }
        }
        const auto leavesPebble = [&](Tile tile) {
            return std::ranges::any_of(ringSteps, [&](Tile near) { return isPebble(tile + near); });
        };
        if (spaces > 1 && std::ranges::none_of(dug, leavesPebble)) {
            return true;
        }
        for (const Tile tile : dug) {
            m_plan[tile] = Ground::Wall;
        }
        return false;
    }

    Random& m_random;
    GroundPlan m_plan;
    Grid<std::uint8_t> m_diggable;
    std::vector<Face> m_trail;
};

} // namespace

GeneratedMaze generateCavern(const GeneratorOptions& options, Random& random) {
    CaveDigger digger(options.cells, random);
    digger.dig(options.valueOf(settings::chambers));
    digger.fillStubs();
    digger.widenIfCramped();
    digger.openLoops(options.loopsPerMille);
    return {rockMask(digger.plan(), options.valueOf(settings::roughness), random)};
}

} // namespace mazerace
