#include "common/maze/generators/Pyramid.hpp"

#include "common/maze/generators/CurvedCorners.hpp"
#include "common/maze/generators/Spelunker.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

// All is worked out on the narrow plan, whose cells are the tiles with two odd coordinates, and widened at the end.

namespace mazerace {
namespace {

constexpr int hallCells = 3;
constexpr int vaultCells = 2;
constexpr int mostAttempts = 4000;
constexpr int longestStraightCells = 5;
constexpr int noZone = -1;

/// A square that the tunnels go round.
struct Plot {
    Tile corner;
    int cells = 0;

    int span() const { return 2 * cells - 1; }
    Tile middle() const { return corner + Tile{cells - 1, cells - 1}; }
    bool covers(Tile tile, int margin = 0) const {
        const Tile inside = tile - corner;
        return std::min(inside.x, inside.y) >= -margin && std::max(inside.x, inside.y) < span() + margin;
    }
};

struct Branch {
    Tile parent;
    int depth = -1; ///< From the apex. Negative in a wall.
    int size = 0;   ///< The tiles that hang from it.
    int zone = noZone;
};

Tile widenedPlace(Tile tile) {
    return tile * (pyramidTunnelTiles + 1) / 2;
}

/// One try. Its steps give false if the halls fell badly.
class PyramidDraft {
public:
    PyramidDraft(const GeneratorOptions& options, Random& random)
        : m_random(random),
          m_carving(spelunkerCarving(options, random)),
          m_apex(apexOf(options)),
          m_loopsPerMille(options.loopsPerMille) {}

    /// Each of the three parts of the tunnels must have at least that share of them.
    bool plan(int fairPercent) {
        if (!reservePlots()) {
            return false;
        }
        carveTree();
        return placeGates(fairPercent) && assignHalls();
    }

    Pyramid finish() {
        openLoops();
        Pyramid pyramid{.apex = widenedPlace(m_apex),
                        .start = widenedPlace(start()),
                        .vault = widenedPlace(m_vault.middle()),
                        .straights = straights()};
        for (std::size_t rank = 0; rank < Pyramid::gateCount; ++rank) {
            pyramid.gates.at(rank) = {widenedPlace(m_gates.at(rank)), m_gates.at(rank).x % 2 == 0};
            pyramid.halls.at(rank) = widenedPlace(m_halls.at(rank).middle());
            hollow(m_halls.at(rank), m_entrances.at(rank));
        }
        hollow(m_vault, m_gates.back());
        pyramid.mask = bankedMask(widened(m_plan, pyramidTunnelTiles), m_random);
        return pyramid;
    }

private:
    Tile start() const { return m_apex + Tile{0, m_apex.y == 1 ? 2 : -2}; }
    int depthAt(Tile tile) const { return m_tree.valueOr(tile, {}).depth; }
    int zoneAt(Tile tile) const { return m_tree.valueOr(tile, {}).zone; }

    bool suits(const Plot& plot) const {
        bool free = !plot.covers(start(), 2);
        for (const Tile corner : cornerSteps) {
            const Tile cell = plot.middle() + corner * (plot.cells - 1);
            free = free && cell.y > 0 && cell.y < m_carving.size.y && m_carving.includes(cell) &&
                   std::ranges::none_of(m_halls, [&](const Plot& hall) { return hall.covers(cell, 2); });
        }
        return free;
    }

    std::optional<Plot> drawPlot(int cells) {
        for (int tries = 0; tries < 50; ++tries) {
            const Tile corner{2 * m_random.below(m_carving.size.x / 2) + 1,
                              2 * m_random.below(m_carving.size.y / 2) + 1};
            if (suits({corner, cells})) {
                return Plot{corner, cells};
            }
        }
        return std::nullopt;
    }

    bool reservePlots() {
        while (const std::optional<Plot> plot =
                   drawPlot(m_halls.size() < Pyramid::gateCount ? hallCells : vaultCells)) {
            if (plot->cells == vaultCells) {
                m_vault = *plot;
                return true;
            }
            m_halls.push_back(*plot);
        }
        return false;
    }

    void carveTree() {
        Carving carving = m_carving;
        carving.start = m_apex;
        carving.includes = [&](Tile cell) {
            return m_carving.includes(cell) && !m_vault.covers(cell) &&
                   std::ranges::none_of(m_halls, [&](const Plot& hall) { return hall.covers(cell); });
        };
        m_plan = carve(carving, 0, m_random);

        m_tree = Grid<Branch>(m_plan.size());
        m_tree[m_apex] = {m_apex, 0};
        m_order = {m_apex};
        for (std::size_t done = 0; done < m_order.size(); ++done) {
            const Tile tile = m_order[done];
            for (const Tile step : sideSteps) {
                if (!isWall(m_plan, tile + step) && depthAt(tile + step) < 0) {
                    m_tree[tile + step] = {tile, depthAt(tile) + 1};
                    m_order.push_back(tile + step);
                }
            }
        }
        std::for_each(m_order.rbegin(), m_order.rend() - 1,
                      [&](Tile tile) { m_tree[m_tree[tile].parent].size += ++m_tree[tile].size; });
    }

    /// The wall by which a plot is best entered: that of the deepest cell around it for which `allowed` holds.
    /// A hall's is in the middle of a side, clear of its banks.
    template <typename Allowed>
    std::optional<Tile> entranceOf(const Plot& plot, const Allowed& allowed) const {
        std::optional<Tile> best;
        int deepest = 0;
        for (const Tile step : sideSteps) {
            const Tile wall = plot.middle() + step * plot.cells + Tile{step.y, step.x} * (1 - plot.cells % 2);
            if (depthAt(wall + step) > deepest && allowed(wall + step)) {
                deepest = depthAt(wall + step);
                best = wall;
            }
        }
        return best;
    }

    bool placeGates(int fairPercent) {
        const std::optional<Tile> last = entranceOf(m_vault, [](Tile /*cell*/) { return true; });
        if (!last) {
            return false;
        }
        std::vector<Tile> passages;
        const Tile porch =
            *last + *std::ranges::max_element(sideSteps, {}, [&](Tile step) { return depthAt(*last + step); });
        for (Tile tile = porch; tile != start() && tile != m_apex; tile = m_tree[tile].parent) {
            if ((tile.x + tile.y) % 2 == 1) {
                passages.push_back(tile);
            }
        }
        if (passages.empty()) {
            return false;
        }
        const auto all = static_cast<int>(m_order.size());
        const auto leaving = [&](int behind) {
            return std::ranges::min(passages, {},
                                    [&](Tile passage) { return std::abs(m_tree[passage].size - behind); });
        };
        const Tile first = leaving(all * 2 / 3);
        const Tile second = leaving(m_tree[first].size / 2);
        m_gates = {first, second, *last};
        for (const Tile tile : m_order) {
            m_tree[tile].zone = std::max(zoneAt(m_tree[tile].parent), 0) + (tile == first || tile == second ? 1 : 0);
        }
        const int smallest =
            std::min({all - m_tree[first].size, m_tree[first].size - m_tree[second].size, m_tree[second].size});
        return smallest * 100 > all * fairPercent;
    }

    /// Puts the halls in the order of their gates. None opens right by the place where its zone is entered.
    bool assignHalls() {
        constexpr int leastDepth = 6;
        const auto opens = [&](std::size_t rank) {
            const int entered = rank == 0 ? depthAt(start()) : depthAt(m_gates.at(rank - 1));
            const std::optional<Tile> entrance = entranceOf(m_halls[rank], [&](Tile cell) {
                return std::cmp_equal(zoneAt(cell), rank) && depthAt(cell) >= entered + leastDepth;
            });
            m_entrances.at(rank) = entrance.value_or(Tile{});
            return entrance.has_value();
        };
        std::ranges::sort(m_halls, {}, &Plot::corner);
        while (!opens(0) || !opens(1) || !opens(2)) {
            if (!std::ranges::next_permutation(m_halls, {}, &Plot::corner).found) {
                return false;
            }
        }
        return true;
    }

    void openLoops() {
        openDeadEnds(m_plan, m_loopsPerMille, m_random, [&](Tile cell) {
            std::vector<Tile> steps;
            std::ranges::copy_if(sideSteps, std::back_inserter(steps), [&](Tile step) {
                return isWall(m_plan, cell + step) && zoneAt(cell + step * 2) == zoneAt(cell);
            });
            if (!steps.empty()) {
                m_plan[cell + m_random.pick(steps)] = Ground::Floor;
            }
            return steps.empty() ? 0 : 1;
        });
    }

    void hollow(const Plot& plot, Tile entrance) {
        forEachTile({plot.span(), plot.span()}, [&](Tile offset) { m_plan[plot.corner + offset] = Ground::Floor; });
        m_plan[entrance] = Ground::Floor;
    }

    std::vector<std::pair<Tile, Tile>> straights() const {
        const auto usable = [&](Tile tile) {
            return !isWall(m_plan, tile) && !within(tile, start(), 4) &&
                   std::ranges::none_of(m_gates, [&](Tile gate) { return within(tile, gate, 2); });
        };
        std::vector<std::pair<Tile, Tile>> found;
        for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
            Grid<std::uint8_t> taken(m_plan.size());
            forEachTile(m_plan.size() / 2, [&](Tile index) {
                const Tile first = index * 2 + Tile{1, 1};
                Tile last = first;
                for (int cells = 1; cells < longestStraightCells && taken[first] == 0 && usable(last) &&
                                    usable(last + step) && usable(last + step * 2);
                     ++cells) {
                    last = last + step * 2;
                    taken[last] = 1;
                }
                if (last != first) {
                    found.emplace_back(widenedPlace(first), widenedPlace(last));
                }
            });
        }
        return found;
    }

    Random& m_random;
    Carving m_carving;
    Tile m_apex;
    int m_loopsPerMille;
    std::vector<Plot> m_halls;
    Plot m_vault;
    GroundPlan m_plan;
    Grid<Branch> m_tree;
    std::vector<Tile> m_order; ///< Every tile after its parent.
    std::array<Tile, Pyramid::gateCount> m_gates;
    std::array<Tile, Pyramid::gateCount> m_entrances;
};

} // namespace

Pyramid generatePyramid(const GeneratorOptions& options, Random& random) {
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        // Some settings make lopsided trees, so it grows less choosy.
        if (PyramidDraft draft(options, random); draft.plan(std::max(22 - attempt / 10, 0))) {
            return draft.finish();
        }
    }
    throw std::logic_error("a pyramid has no room for its halls");
}

} // namespace mazerace
