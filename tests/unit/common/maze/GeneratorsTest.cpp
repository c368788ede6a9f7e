// Each generator's stated shape, judged from the finished mask alone.
#include "common/maze/generators/Generators.hpp"

#include "common/maze/generators/CornerShapes.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/maze/search/Reachability.hpp"
#include "common/modes/race/RaceLevel.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace mazerace {
namespace {

/// The tiles at whose centres a racer fits: all that the text form and a simple bot know.
class Chart {
public:
    explicit Chart(const PixelMask& mask) : m_open(mask.size()) {
        forEachTile(mask.size(), [&](Tile tile) {
            m_open[tile] = mask.shape(tile) == openShape || test::discFits(mask, middleOf(tile), 4) ? 1 : 0;
        });
    }

    Tile size() const { return m_open.size(); }
    bool open(Tile tile) const { return m_open.valueOr(tile, 0) != 0; }
    void close(Tile tile) { m_open[tile] = 0; }

    int exits(Tile tile) const {
        return static_cast<int>(std::ranges::count_if(sideSteps, [&](Tile step) { return open(tile + step); }));
    }

    /// Of the open tiles.
    template <typename Suits>
    int count(const Suits& suits) const {
        int found = 0;
        forEachTile(size(), [&](Tile tile) { found += open(tile) && suits(tile) ? 1 : 0; });
        return found;
    }

    int floors() const {
        return count([](Tile /*tile*/) { return true; });
    }
    int links(Tile step) const {
        return count([&](Tile tile) { return open(tile + step); });
    }
    int deadEnds() const {
        return count([&](Tile tile) { return exits(tile) == 1; });
    }

    /// How many open squares there are of this many tiles a side.
    int squares(int side) const {
        return count([&](Tile tile) {
            bool all = true;
            forEachTile({side, side}, [&](Tile offset) { all = all && open(tile + offset); });
            return all;
        });
    }

    /// Islands of wall, by Euler's formula.
    int loops() const { return links({1, 0}) + links({0, 1}) - squares(2) - floors() + 1; }

private:
    Grid<std::uint8_t> m_open;
};

/// The sizes of the groups of members that share sides. With `wraps`, the left edge touches the right.
template <typename IsMember>
std::vector<int> groupSizes(Tile size, const IsMember& isMember, bool wraps = false) {
    Grid<std::uint8_t> left(size);
    forEachTile(size, [&](Tile place) { left[place] = isMember(place) ? 1 : 0; });
    std::vector<int> sizes;
    std::vector<Tile> pending;
    const auto take = [&](Tile place) {
        place.x = wraps ? (place.x + size.x) % size.x : place.x;
        if (left.valueOr(place, 0) != 0) {
            left[place] = 0;
            pending.push_back(place);
        }
    };
    forEachTile(size, [&](Tile first) {
        take(first);
        if (!pending.empty()) {
            sizes.push_back(0);
        }
        for (; !pending.empty(); ++sizes.back()) {
            const Tile place = pending.back();
            pending.pop_back();
            std::ranges::for_each(sideSteps, [&](Tile step) { take(place + step); });
        }
    });
    return sizes;
}

bool inOnePiece(const Chart& chart) {
    return groupSizes(chart.size(), [&](Tile tile) { return chart.open(tile); }).size() == 1;
}

void checkRaceable(const MazeLayout& layout, const Chart& chart) {
    REQUIRE(inOnePiece(chart));
    const Reachability reach(*layout.mask, CollisionDisc(race::body.radius() + 1), layout.start); // With room to spare.
    REQUIRE(chart.count([&](Tile tile) { return !reach.includes(middleOf(tile)); }) == 0);
    const Grid<int> steps = test::stepsFrom(*layout.mask, tileOf(layout.start));
    REQUIRE(chart.count([&](Tile tile) { return steps[tile] >= 3 && !(layout.den && layout.den->contains(tile)); }) >=
            race::mostCoins + race::mostTeleporters + 1);

    std::vector<Pixel> places = layout.coins;
    places.insert(places.end(), layout.teleporters.begin(), layout.teleporters.end());
    places.insert(places.end(), {layout.start, layout.exit});
    std::ranges::transform(layout.traps, std::back_inserter(places), &MazeLayout::Trap::place);
    REQUIRE(std::set(places.begin(), places.end()).size() == places.size());
    REQUIRE(std::ranges::all_of(places, [&](Pixel place) {
        return chart.open(tileOf(place)) && !(layout.den && layout.den->contains(tileOf(place)));
    }));
}

/// Every size once, and then small ones, where room is short. Each option is left alone, at an end, or anywhere.
template <typename Check>
void forThousandMazes(std::string_view generator, const Check& check) {
    for (int round = 0; round < 1000; ++round) {
        const int cells = minMazeCells + (round <= maxMazeCells - minMazeCells ? round : round % 3 * (round % 5));
        MatchOptions options{.seed = test::seed(round), .generator = std::string(generator), .mazeCells = cells};
        Random random(options.seed, "options");
        if (findGenerator(generator)->hasDeadEnds) {
            options.loopsPerMille = random.below(3) * 500;
        }
        std::string flags = fmt::format("--maze-size {} loops {}", cells, options.loopsPerMille.value_or(0));
        for (const GeneratorSetting& setting : settings::all) {
            const bool tooLarge = setting.name == settings::tunnelWidth.name && cells > 25 && cells < maxMazeCells;
            if (setting.generator == generator && !tooLarge && random.percent(75)) {
                const int value =
                    random.pick<int>({setting.low, setting.high, random.between(setting.low, setting.high)});
                options.generatorSettings[std::string(setting.name)] = value;
                flags += fmt::format(" --{} {}", setting.name, setting.textOf(value));
            }
        }
        CAPTURE(options.seed, round, flags);
        const MazeLayout layout = race::buildLayout(options, 1 + round % 5, round % 3);
        const Chart chart(*layout.mask);
        checkRaceable(layout, chart);
        check(GeneratorOptions{cells, options.loopsPerMille.value_or(0), options.generatorSettings}, layout, chart);
    }
}

/// Over mazes of 17 cells: 100 of them, or 30 caverns, which take longer.
template <typename Measure>
double meanOver(std::string_view generator, int loopsPerMille, const GeneratorSettings& given, const Measure& measure) {
    const int mazes = generator == "cavern" ? 30 : 100;
    double sum = 0;
    for (int round = 0; round < mazes; ++round) {
        Random random(test::seed(round), "walls");
        sum += measure(findGenerator(generator)->generate({17, loopsPerMille, given}, random).mask);
    }
    return sum / mazes;
}

double horizontalPercent(const PixelMask& mask) {
    const Chart chart(mask);
    return 100.0 * chart.links({1, 0}) / (chart.links({1, 0}) + chart.links({0, 1}));
}

double junctionsIn(const PixelMask& mask) {
    const Chart chart(mask);
    return chart.count([&](Tile tile) { return chart.exits(tile) > 2; });
}

double deadEndsIn(const PixelMask& mask) {
    return Chart(mask).deadEnds();
}

/// In steps. It is exact in a maze without loops.
double longestWalk(const PixelMask& mask) {
    Tile end;
    forEachTile(mask.size(), [&](Tile tile) { end = test::isFloor(mask, tile) ? tile : end; });
    int longest = 0;
    for (int pass = 0; pass < 2; ++pass) {
        const Grid<int> steps = test::stepsFrom(mask, end);
        forEachTile(mask.size(), [&](Tile tile) { end = steps[tile] > steps[end] ? tile : end; });
        longest = steps[end];
    }
    return longest;
}

double outlinePixels(const PixelMask& mask) {
    int edges = 0;
    forEachTile(mask.size() * tilePixels, [&](Tile place) {
        edges += mask.solid({place.x, place.y}) != mask.solid({place.x + 1, place.y}) ? 1 : 0;
        edges += mask.solid({place.x, place.y}) != mask.solid({place.x, place.y + 1}) ? 1 : 0;
    });
    return edges;
}

void checkDenAndTunnels(const GeneratorOptions& options, const MazeLayout& layout, const Chart& chart) {
    const int last = 2 * options.cells;
    const Den den = layout.den.value();
    REQUIRE(den.contains({options.cells, options.cells}));
    REQUIRE(den.door().x == options.cells);
    REQUIRE(chart.count([&](Tile tile) { return den.contains(tile); }) == den.size.x * den.size.y + 1);
    REQUIRE(den.size.x * den.size.y >= 4);
    REQUIRE(chart.count([&](Tile tile) {
        return !den.contains(tile) &&
               std::ranges::any_of(sideSteps, [&](Tile step) { return den.contains(tile + step); });
    }) == 1);

    std::vector<int> rows;
    for (int y = 0; y <= last; ++y) {
        if (chart.open({0, y})) {
            rows.push_back(y);
        }
    }
    REQUIRE(rows == layout.tunnelRows);
    REQUIRE(std::ssize(rows) == std::min(options.valueOf(settings::sideTunnels), (options.cells - 2) / 3));
    REQUIRE(chart.count([&](Tile tile) { return tile.y == 0 || tile.y == last; }) == 0);
}

/// Whether the real movement takes a racer from one centre to the next without touching a wall.
bool walksStraight(const PixelMask& mask, Tile from, Tile step) {
    return slide(mask, race::body, centreOf(from), Vec{step.x, step.y} * tileUnits) == centreOf(from + step);
}

} // namespace

TEST_CASE("A spelunker maze fills a pyramid with tunnels of the width asked for") {
    forThousandMazes(
        "spelunker", [](const GeneratorOptions& options, const MazeLayout& /*layout*/, const Chart& chart) {
            const int cells = options.cells;
            const int width = options.valueOf(settings::tunnelWidth);
            const int pitch = width + 1;
            REQUIRE(chart.size() == Tile{(2 * cells - 1) * pitch + 1, cells * pitch + 1});
            int misplaced = 0;
            forEachTile(chart.size(), [&](Tile tile) {
                const Tile cell = tile / pitch;
                const int fromPoint = options.valueOf(settings::point) == 0 ? cell.y : cells - 1 - cell.y;
                const bool inside = cell.y < cells && std::abs(cell.x - (cells - 1)) <= fromPoint;
                const int wallLines = (tile.x % pitch == 0 ? 1 : 0) + (tile.y % pitch == 0 ? 1 : 0);
                const bool isPassage = inside && wallLines == 1;
                misplaced += !isPassage && chart.open(tile) != (inside && wallLines == 0) ? 1 : 0;
            });
            REQUIRE(misplaced == 0);
            REQUIRE(chart.floors() == cells * cells * width * width + (cells * cells - 1 + chart.loops()) * width);

            REQUIRE((options.loopsPerMille > 0 || chart.loops() == 0));
            REQUIRE((options.loopsPerMille < 1000 || chart.deadEnds() <= 3)); // Its corners have one neighbour each.
        });
}

TEST_CASE("Spelunker's bias and branching do what they say") {
    fmt::print("option value horizontal% junctions dead-ends longest-walk\n");
    const auto measure = [](const GeneratorSetting& setting, int value) {
        const GeneratorSettings given{{std::string(setting.name), value}};
        const std::array means{
            meanOver("spelunker", 0, given, horizontalPercent), meanOver("spelunker", 0, given, junctionsIn),
            meanOver("spelunker", 0, given, deadEndsIn), meanOver("spelunker", 0, given, longestWalk)};
        fmt::print("{} {} {:.0f} {:.0f} {:.0f} {:.0f}\n", setting.name, setting.textOf(value), means[0], means[1],
                   means[2], means[3]);
        return means;
    };
    CAPTURE(test::seed());
    double horizontal = 0;
    for (const int bias : {0, 250, 500, 750, 1000}) {
        const double before = std::exchange(horizontal, measure(settings::horizontalBias, bias)[0]);
        CHECK(horizontal > before + 5);
        CHECK((bias != 500 || std::abs(horizontal - 50) < 4));
    }
    std::array<double, 4> last{0, 0, 0, 1000};
    for (const int branching : {0, 50, 200, 500, 1000}) {
        const auto before = std::exchange(last, measure(settings::branching, branching));
        CHECK(last[1] > before[1] + 2);
        CHECK(last[2] > before[2] + 2);
        CHECK(last[3] < before[3]);
    }
}

TEST_CASE("An arcade maze is mirrored and has a den and tunnels and no wide or dead or long corridor") {
    forThousandMazes("arcade", [](const GeneratorOptions& options, const MazeLayout& layout, const Chart& chart) {
        const int side = 2 * options.cells + 1;
        REQUIRE(chart.size() == Tile{side, side});
        checkDenAndTunnels(options, layout, chart);
        REQUIRE(chart.count([&](Tile tile) { return !chart.open({side - 1 - tile.x, tile.y}); }) == 0);
        int unlike = 0;
        forEachTile({side * tilePixels / 2, options.cells <= 20 ? side * tilePixels : 0}, [&](Tile place) {
            const Pixel twin{side * tilePixels - 1 - place.x, place.y};
            unlike += layout.mask->solid({place.x, place.y}) != layout.mask->solid(twin) ? 1 : 0;
        });
        REQUIRE(unlike == 0);

        // The rest must hold for a player who may not enter the den.
        Chart outside = chart;
        forEachTile(chart.size(), [&](Tile tile) {
            if (layout.den.value().contains(tile)) {
                outside.close(tile);
            }
        });
        const auto exits = [&](Tile tile) { return outside.exits(tile) + (tile.x % (side - 1) == 0 ? 1 : 0); };
        REQUIRE(inOnePiece(outside));
        REQUIRE(outside.squares(2) == 0);
        REQUIRE(outside.count([&](Tile tile) { return exits(tile) < 2; }) == 0);
        const auto noSideExit = [&](Tile tile) { return outside.open(tile) && exits(tile) == 2; };
        REQUIRE(std::ranges::max(groupSizes(chart.size(), noSideExit, true)) <= 10);
    });
}

TEST_CASE("Larger blocks leave an arcade maze fewer junctions") {
    const auto junctions = [](int size) { return meanOver("arcade", 0, {{"block-size", size}}, junctionsIn); };
    CAPTURE(test::seed());
    CHECK(junctions(2) > junctions(4) + 10);
    CHECK(junctions(4) > junctions(8) + 10);
}

TEST_CASE("A cavern is roomy and whole and can be walked by its tiles alone") {
    forThousandMazes("cavern", [](const GeneratorOptions& options, const MazeLayout& layout, const Chart& chart) {
        const PixelMask& mask = *layout.mask;
        const int side = 2 * options.cells + 1;
        REQUIRE(chart.size() == Tile{side, side});
        REQUIRE(chart.floors() * 100 >= (side - 2) * (side - 2) * 30);
        REQUIRE(chart.count([&](Tile tile) { return tile.x % (side - 1) == 0 || tile.y % (side - 1) == 0; }) == 0);
        REQUIRE((options.loopsPerMille > 0 || chart.loops() == 0));

        for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
            REQUIRE(chart.count(
                        [&](Tile tile) { return chart.open(tile + step) && !walksStraight(mask, tile, step); }) == 0);
        }
        int curved = 0;
        forEachTile(mask.size(), [&](Tile tile) { curved += asWornTile(mask.shape(tile)) ? 0 : 1; });
        REQUIRE(curved * 2 > chart.floors());

        if (options.cells <= 7 || options.cells == 13 ||
            options.cells == 40) { // Pixel by pixel, the rest would take too long.
            const auto solid = [&](Tile place) { return mask.solid({place.x, place.y}); };
            REQUIRE(groupSizes(mask.size() * tilePixels, std::not_fn(solid)).size() == 1);
            const std::vector<int> rocks = groupSizes(mask.size() * tilePixels, solid);
            REQUIRE(std::ranges::min(rocks) >= 2 * tilePixels * tilePixels);
            REQUIRE(std::ssize(rocks) == 1 + chart.loops()); // No gap in a wall that the tiles do not show.
        }
    });
}

TEST_CASE("Cavern's options do what they say and it is about as long a walk as backtracker") {
    const auto halls = [](int chambers) {
        return meanOver("cavern", 500, {{"chambers", chambers}},
                        [](const PixelMask& mask) { return Chart(mask).squares(3); });
    };
    const auto outline = [](int roughness) {
        return meanOver("cavern", 500, {{"roughness", roughness}}, outlinePixels);
    };
    CAPTURE(test::seed());
    CHECK(halls(0) == 0);
    CHECK(halls(200) > 5);
    CHECK(halls(1000) > halls(200) * 1.5);
    CHECK(outline(1000) > outline(0) * 1.02);

    const double deadEnds = meanOver("cavern", 0, {}, deadEndsIn);
    CHECK(std::abs(meanOver("cavern", 500, {}, deadEndsIn) / deadEnds - 0.5) < 0.1);
    CHECK(meanOver("cavern", 1000, {}, deadEndsIn) < deadEnds * 0.4);
    CHECK(std::abs(meanOver("cavern", 500, {}, longestWalk) / meanOver("backtracker", 500, {}, longestWalk) - 1) < 0.3);
}

TEST_CASE("Options go only with their own generator and within their range") {
    for (const GeneratorSetting& setting : settings::all) {
        const std::string name(setting.name);
        const std::string owner(setting.generator);
        CAPTURE(name);
        CHECK(findSetting(name) == &setting);
        CHECK(checkGeneratorChoice(owner, {}, {{name, setting.usual}}));
        CHECK(!checkGeneratorChoice(owner, {}, {{name, setting.low - 1}}));
        CHECK(!checkGeneratorChoice(owner, {}, {{name, setting.high + 1}}));
        CHECK(!checkGeneratorChoice("backtracker", {}, {{name, setting.usual}}));
        CHECK(!checkGeneratorChoice({}, {}, {{name, setting.usual}}));
    }
    CHECK(!checkGeneratorChoice("cavern", {}, {{"stalactites", 1}}));
    CHECK(!checkGeneratorChoice("arcade", 500, {}));
    CHECK(checkGeneratorChoice({}, 500, {}));
}

} // namespace mazerace
