// Making mazes, and moving, looking and searching in them.
#include "common/maze/LineOfSight.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/maze/search/PathSearch.hpp"
#include "common/modes/race/RaceRules.hpp"

#include <benchmark/benchmark.h>

namespace mazerace::test {
namespace {

constexpr int torchPixels = race::tuning.torchRadius / pixelUnits;

PixelMask maskOf(const char* generator, std::int64_t cells, int variant = 0) {
    Random random("benchmark", "walls", variant);
    return findGenerator(generator)->generate({static_cast<int>(cells)}, random).mask;
}

/// The size of the last floor of a race, with its patches in a random order.
struct Site {
    explicit Site(const char* generator, std::int64_t cells = 17) : mask(maskOf(generator, cells)) {
        forEachTile(mask.size(),
                    [&](Tile tile) { ways.forEachPatch(tile, [&](Patch patch) { patches.push_back(patch); }); });
        random.shuffle(patches);
    }

    Patch nextPatch() { return patches[taken++ % patches.size()]; }

    PixelMask mask;
    NavGraph ways{mask, race::body};
    Random random{"benchmark", "places"};
    std::vector<Patch> patches;
    std::size_t taken = 0;
};

void generate(benchmark::State& state, const char* generator) {
    int variant = 0;
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(maskOf(generator, state.range(), ++variant));
    }
    state.SetItemsProcessed(state.iterations() * state.range() * state.range());
}

/// One racer's tick, at full speed in a direction that changes twice a second.
void collide(benchmark::State& state, const char* generator) {
    Site site(generator);
    Vec position = positionOf(site.ways.anchorOf(site.nextPatch()));
    Vec velocity;
    Tick tick = 0;
    for ([[maybe_unused]] const auto round : state) {
        if (tick++ % (ticksPerSecond / 2) == 0) {
            velocity = alongBearing(site.random.below(bearingSteps), race::tuning.speed);
        }
        position = slide(site.mask, race::body, position, velocity);
    }
    benchmark::DoNotOptimize(position);
}

/// What the server works out once for each tile that a racer comes near.
void seeTiles(benchmark::State& state, const char* generator) {
    Site site(generator);
    for ([[maybe_unused]] const auto round : state) {
        const Patch patch = site.nextPatch();
        benchmark::DoNotOptimize(
            tilesInSight(site.mask, site.ways.tileOf(patch), site.ways.pixelsOf(patch), torchPixels));
    }
}

/// Seven rivals, in a maze so small that most are within the torch's reach.
void seeRivals(benchmark::State& state, const char* generator) {
    Site site(generator, minMazeCells);
    for ([[maybe_unused]] const auto round : state) {
        SightTester lookout(site.mask, site.ways.anchorOf(site.nextPatch()), torchPixels, tilePixels);
        for (int rival = 0; rival < 7; ++rival) {
            benchmark::DoNotOptimize(lookout.sees(site.ways.anchorOf(site.nextPatch())));
        }
    }
}

/// Between two places anywhere in the maze.
void findPath(benchmark::State& state, const char* generator) {
    Site site(generator, state.range());
    PathSearch search(site.ways);
    for ([[maybe_unused]] const auto round : state) {
        const Patch from = site.nextPatch();
        benchmark::DoNotOptimize(search.find(from, site.nextPatch()));
    }
}

/// Each has about ten times the area of the one before.
void growingSizes(benchmark::internal::Benchmark* cases) {
    cases->ArgName("cells")->Arg(10)->Arg(32)->Arg(maxMazeCells)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(generate, backtracker, "backtracker")->Apply(growingSizes);
BENCHMARK_CAPTURE(generate, spelunker, "spelunker")->Apply(growingSizes);
BENCHMARK_CAPTURE(generate, arcade, "arcade")->Apply(growingSizes);
BENCHMARK_CAPTURE(generate, cavern, "cavern")->Apply(growingSizes);
BENCHMARK_CAPTURE(collide, backtracker, "backtracker");
BENCHMARK_CAPTURE(collide, cavern, "cavern");
BENCHMARK_CAPTURE(seeTiles, backtracker, "backtracker");
BENCHMARK_CAPTURE(seeTiles, cavern, "cavern");
BENCHMARK_CAPTURE(seeRivals, backtracker, "backtracker");
BENCHMARK_CAPTURE(seeRivals, cavern, "cavern");
BENCHMARK_CAPTURE(findPath, backtracker, "backtracker")->Apply(growingSizes);
BENCHMARK_CAPTURE(findPath, cavern, "cavern")->Apply(growingSizes);

} // namespace
} // namespace mazerace::test
