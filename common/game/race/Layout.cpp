#include "common/game/race/Layout.hpp"

#include "common/game/race/RaceRules.hpp"
#include "common/maze/Generators.hpp"
#include "common/maze/Reach.hpp"
#include "common/maze/Walkways.hpp"

#include <stdexcept>

namespace mazerace::race {
namespace {

constexpr Footprint body(tuning.bodyRadiusPixels);

/// Nothing stands this few steps from a start, so an arrival is never stunned or sent on again.
constexpr int clearStepsAtStart = 3;

/// Hands out free tiles in a random order, spread over the maze.
class Placer {
public:
    Placer(const PixelMask& mask, Random& random) : m_ways(mask, body) {
        forEachTile(mask.size(), [&](Tile tile) {
            if (m_ways.canStand(pixelOf(centreOf(tile)))) {
                m_free.push_back(tile);
            }
        });
        random.shuffle(m_free);
        m_start = m_free.at(0);
        m_steps = m_ways.stepsFrom(pixelOf(centreOf(m_start)));
        std::erase_if(m_free, [&](Tile tile) { return stepsTo(tile) < clearStepsAtStart; });
    }

    Tile start() const { return m_start; }

    /// In a dead end if one is at the right distance, so that nobody runs into an open exit by accident.
    Tile placeExit(ExitDistance percent) {
        const int longest = stepsTo(std::ranges::max(m_free, {}, [&](Tile tile) { return stepsTo(tile); }));
        const auto far = [&](Tile tile) { return stepsTo(tile) * 100 >= longest * percent.least; };
        const auto right = [&](Tile tile) { return far(tile) && stepsTo(tile) * 100 <= longest * percent.most; };
        std::optional<Tile> exit = take([&](Tile tile) { return right(tile) && m_ways.linkCount(patchOf(tile)) == 1; });
        exit = exit ? exit : take(right);
        return exit ? *exit : take(far).value();
    }

    std::vector<Tile> scatter(int count, int spacing) {
        return scatter(count, spacing, [](Tile) { return true; });
    }

    std::vector<Tile> scatterInCorridors(int count, int spacing) {
        return scatter(count, spacing, [&](Tile tile) {
            Tile bend;
            m_ways.forEachLink(patchOf(tile), [&](Patch /*next*/, Tile step) { bend = bend + step; });
            return m_ways.linkCount(patchOf(tile)) == 2 && bend == Tile{};
        });
    }

private:
    Patch patchOf(Tile tile) { return m_ways.mainPatch(tile).value(); }
    int stepsTo(Tile tile) { return m_steps[patchOf(tile)]; }

    template <typename Suits>
    std::optional<Tile> take(const Suits& suits) {
        const auto found = std::ranges::find_if(m_free, suits);
        if (found == m_free.end()) {
            return std::nullopt;
        }
        const Tile tile = *found;
        m_free.erase(found);
        return tile;
    }

    /// Keeps the tiles `spacing` apart, or as far apart as the room left allows.
    template <typename Suits>
    std::vector<Tile> scatter(int count, int spacing, const Suits& suits) {
        std::vector<Tile> placed;
        const auto apart = [&](Tile tile) {
            return suits(tile) &&
                   std::ranges::none_of(placed, [&](Tile other) { return within(tile, other, spacing); });
        };
        while (std::ssize(placed) < count && spacing >= 0) {
            if (const auto tile = take(apart)) {
                placed.push_back(*tile);
            } else {
                --spacing;
            }
        }
        return placed;
    }

    Walkways m_ways;
    std::vector<Tile> m_free;
    Tile m_start;
    Walkways::Steps m_steps;
};

void proveCompletable(const Layout& layout) {
    const Reach reach(layout.mask, body, pixelOf(centreOf(layout.start)));
    const auto reached = [&](Tile tile) { return reach.includes(pixelOf(centreOf(tile))); };
    if (std::ssize(layout.coins) < fewestCoins || layout.teleporters.empty() || !reached(layout.exit) ||
        !std::ranges::all_of(layout.coins, reached) || !std::ranges::all_of(layout.teleporters, reached)) {
        throw std::logic_error("a generated maze cannot be completed");
    }
}

} // namespace

std::string generatorOf(const MatchOptions& options) {
    return options.generator.value_or("backtracker");
}

Layout buildLayout(const MatchOptions& options, int floor, int maze) {
    const FloorRules rules = floorRules(options, floor);
    const Generator* generator = findGenerator(generatorOf(options));
    if (generator == nullptr) {
        throw std::invalid_argument("there is no generator called " + generatorOf(options));
    }

    Layout layout;
    Random walls(options.seed, "walls", floor, maze);
    layout.mask = generator->generate({rules.cells, options.loopsPerMille.value_or(loopsPerMille)}, walls);

    Random objects(options.seed, "objects", floor, maze);
    Placer placer(layout.mask, objects);
    const int width = layout.mask.size().x;
    layout.start = placer.start();
    layout.exit = placer.placeExit(maze == 0 ? firstExit : laterExits);
    layout.teleporters = placer.scatter(objects.between(1, mostTeleporters), width / 2);
    layout.coins = placer.scatter(objects.between(fewestCoins, mostCoins), width / 6);
    for (const Tile tile : placer.scatterInCorridors(rules.spikes, 3)) {
        layout.traps.push_back({tile, {objects.below(tuning.spikePeriodTicks)}});
    }
    proveCompletable(layout);
    return layout;
}

FloorPlan planFloor(const MatchOptions& options, int floor) {
    FloorPlan plan{floorRules(options, floor), options.floors};
    for (int maze = 0; maze < mazesPerFloor; ++maze) {
        plan.mazes.push_back(buildLayout(options, floor, maze));
    }
    return plan;
}

std::string wallsHash(const Layout& layout) {
    Hasher hasher("mazerace walls");
    addToHash(hasher, layout.mask);
    return hasher.shortHex();
}

std::string layoutHash(const Layout& layout) {
    Hasher hasher("mazerace layout");
    hasher.add(wallsHash(layout));
    for (const auto& tiles : {std::vector{layout.start, layout.exit}, layout.coins, layout.teleporters}) {
        hasher.add(std::ssize(tiles));
        for (const Tile tile : tiles) {
            hasher.add(tile.x).add(tile.y);
        }
    }
    for (const Layout::Trap& trap : layout.traps) {
        hasher.add(trap.tile.x).add(trap.tile.y).add(trap.spikes.phase);
    }
    return hasher.shortHex();
}

} // namespace mazerace::race
