#include "common/maze/Spelunker.hpp"

#include "common/maze/Carving.hpp"

#include <cstdlib>

namespace mazerace {
namespace {

Tile drawWeightedStep(const std::vector<Tile>& steps, int horizontalPerMille, Random& random) {
    const auto weightOf = [&](Tile step) { return step.y == 0 ? horizontalPerMille : 1000 - horizontalPerMille; };
    int total = 0;
    for (const Tile step : steps) {
        total += weightOf(step);
    }
    if (total == 0) {
        return random.pick(steps);
    }
    auto step = steps.begin();
    for (int draw = random.below(total); draw >= weightOf(*step); ++step) {
        draw -= weightOf(*step);
    }
    return *step;
}

/// Each row and column of cells becomes `width` of them.
GroundPlan widened(const GroundPlan& plan, int width) {
    const int pitch = width + 1;
    const auto narrow = [&](int place) { return place / pitch * 2 + (place % pitch == 0 ? 0 : 1); };
    GroundPlan wide(plan.size() / 2 * pitch + Tile{1, 1});
    forEachTile(wide.size(), [&](Tile tile) { wide[tile] = plan[{narrow(tile.x), narrow(tile.y)}]; });
    return wide;
}

} // namespace

GeneratedMaze generateSpelunker(const GeneratorOptions& options, Random& random) {
    const Tile size{4 * options.cells - 1, 2 * options.cells + 1};
    const Tile apex{size.x / 2, options.valueOf(settings::point) == 0 ? 1 : size.y - 2};
    const int bias = options.valueOf(settings::horizontalBias);
    const int branching = options.valueOf(settings::branching);

    const Carving carving{
        .size = size,
        .start = {apex.x, 2 * random.below(options.cells) + 1},
        .includes = [&](Tile cell) { return std::abs(cell.x - apex.x) <= std::abs(cell.y - apex.y); },
        .choose = [&](const std::vector<Tile>& steps) { return drawWeightedStep(steps, bias, random); },
        .resume =
            [&](std::size_t count) {
                const bool branches = random.below(1000) < branching;
                return branches ? static_cast<std::size_t>(random.below(static_cast<int>(count))) : count - 1;
            }};
    const GroundPlan plan = carve(carving, options.loopsPerMille, random);
    return {wornMask(widened(plan, options.valueOf(settings::tunnelWidth)), random)};
}

} // namespace mazerace
