#include "common/maze/generators/Spelunker.hpp"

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

} // namespace

GroundPlan widened(const GroundPlan& plan, int width) {
    const int pitch = width + 1;
    const auto narrow = [&](int place) { return place / pitch * 2 + (place % pitch == 0 ? 0 : 1); };
    GroundPlan wide(plan.size() / 2 * pitch + Tile{1, 1});
    forEachTile(wide.size(), [&](Tile tile) { wide[tile] = plan[{narrow(tile.x), narrow(tile.y)}]; });
    return wide;
}

Tile apexOf(const GeneratorOptions& options) {
    return {2 * options.cells - 1, options.valueOf(settings::point) == 0 ? 1 : 2 * options.cells - 1};
}

Carving spelunkerCarving(const GeneratorOptions& options, Random& random) {
    const Tile apex = apexOf(options);
    const int bias = options.valueOf(settings::horizontalBias);
    const int branching = options.valueOf(settings::branching);
    return {.size = {4 * options.cells - 1, 2 * options.cells + 1},
            .start = {apex.x, 2 * random.below(options.cells) + 1},
            .includes = [apex](Tile cell) { return std::abs(cell.x - apex.x) <= std::abs(cell.y - apex.y); },
            .choose = [bias, &random](const std::vector<Tile>& steps) { return drawWeightedStep(steps, bias, random); },
            .resume =
                [branching, &random](std::size_t count) {
                    const bool branches = random.below(1000) < branching;
                    return branches ? static_cast<std::size_t>(random.below(static_cast<int>(count))) : count - 1;
                }};
}

GeneratedMaze generateSpelunker(const GeneratorOptions& options, Random& random) {
    const GroundPlan plan = carve(spelunkerCarving(options, random), options.loopsPerMille, random);
    return {wornMask(widened(plan, options.valueOf(settings::tunnelWidth)), random)};
}

} // namespace mazerace
