#include "common/maze/generators/Backtracker.hpp"

#include "common/maze/generators/DepthFirstCarving.hpp"

namespace mazerace {

GeneratedMaze generateBacktracker(const GeneratorOptions& options, Random& random) {
    const int column = random.below(options.cells);
    const int row = random.below(options.cells);
    const Carving carving{.size = {2 * options.cells + 1, 2 * options.cells + 1},
                          .start = {2 * column + 1, 2 * row + 1},
                          .choose = [&](const std::vector<Tile>& steps) { return random.pick(steps); }};
    const GroundPlan plan = carve(carving, options.loopsPerMille, random);
    return {wornMask(plan, random)};
}

} // namespace mazerace
