#include "common/maze/generators/Generators.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "common/sim/Input.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <set>

namespace mazerace {
namespace {

constexpr int radius = race::tuning.bodyRadiusPixels;
constexpr int speed = race::tuning.speed;
using race::body;

PixelMask maze(const std::string& seed, int cells) {
    Random random(seed, "walls");
    return findGenerator("backtracker")->generate({cells}, random).mask;
}

/// Walls one pixel thick at every angle, which a careless sweep would jump.
PixelMask rings(Random& random) {
    std::vector<std::pair<Pixel, int>> circles;
    circles.reserve(12);
    for (int count = 0; count < 12; ++count) {
        circles.emplace_back(Pixel{random.below(192), random.below(192)}, random.between(6, 70));
    }
    return test::paintMask({12, 12}, [&](Pixel pixel) {
        return std::ranges::any_of(circles, [&](const auto& circle) {
            return within(pixel, circle.first, circle.second) && !within(pixel, circle.first, circle.second - 1);
        });
    });
}

/// Whether the body could have got there a pixel at a time, in no more than this many steps.
bool walkable(const PixelMask& mask, Pixel from, Pixel to, int steps) {
    std::set<Pixel> seen{from};
    for (std::vector<Pixel> edge{from}; steps-- > 0 && !seen.contains(to);) {
        for (const Pixel pixel : std::exchange(edge, {})) {
            for (const Tile step : sideSteps) {
                const Pixel next = pixel + Pixel{step.x, step.y};
                if (std::abs(next.x - to.x) + std::abs(next.y - to.y) <= steps && body.fits(mask, next) &&
                    seen.insert(next).second) {
                    edge.push_back(next);
                }
            }
        }
    }
    return seen.contains(to);
}

bool movedFairly(const PixelMask& mask, Vec from, Vec to, Vec velocity) {
    const int reach = length(velocity) + 1;
    const Pixel gap = pixelOf(to) - pixelOf(from);
    return test::discFits(mask, pixelOf(to), radius) && within(from, to, reach + reach / pixelUnits) &&
           (walkable(mask, pixelOf(from), pixelOf(to), std::abs(gap.x) + std::abs(gap.y)) ||
            walkable(mask, pixelOf(from), pixelOf(to), 2 * reach / pixelUnits + 4));
}

/// Ticks until the body enters the tile, or a great many if it never does.
int ticksToEnter(const PixelMask& mask, Vec position, Vec velocity, Tile goal) {
    int ticks = 0;
    for (; tileOf(position) != goal && ticks < 1000; ++ticks) {
        position = slide(mask, body, position, velocity);
    }
    return ticks;
}

} // namespace

TEST_CASE("A million random moves never end in a wall or pass through one or gain speed") {
    int moves = 0;
    int hindered = 0;
    for (int round = 0; round < 200; ++round) {
        const std::string seed = test::seed(round);
        Random random(seed, "moves");
        const PixelMask mask = round % 2 == 0 ? maze(seed, 7) : rings(random);
        Vec position;
        while (!test::discFits(mask, pixelOf(position), radius)) {
            position = {random.below(12 * tileUnits), random.below(12 * tileUnits)};
        }
        Vec velocity;
        for (int move = 0; move < 5000; ++move, ++moves) {
            if (random.percent(8)) {
                // Mostly as a racer moves, and sometimes at the tile a tick that a server may ask for.
                const Input input = Input::clamped(random.between(-200, 200), random.between(-200, 200));
                velocity = velocityOf(input, random.percent(90) ? speed : random.between(1, tileUnits));
            }
            const Vec next = slide(mask, body, position, velocity);
            if (!movedFairly(mask, position, next, velocity)) {
                FAIL("seed " << seed << " move " << move << " from " << position.x << "," << position.y << " by "
                             << velocity.x << "," << velocity.y << " to " << next.x << "," << next.y);
            }
            hindered += next != position + velocity ? 1 : 0;
            position = next;
        }
    }
    CHECK(moves == 1'000'000);
    CHECK(hindered > moves / 4);
}

TEST_CASE("Holding a diagonal takes every corner without snagging") {
    int corners = 0;
    for (int round = 0; round < 20; ++round) {
        const std::string seed = test::seed(round);
        const PixelMask mask = maze(seed, 9);
        const auto linked = [&](Tile tile, Tile step) {
            return test::isFloor(mask, tile) && test::isFloor(mask, tile + step);
        };
        Random random(seed, "corners");
        const auto tryCorner = [&](Tile corner, Tile in, Tile out) {
            const Tile before = corner - in;
            if (!linked(before, in) || !linked(corner, out) || linked(before, out)) {
                return;
            }
            const Vec offset{random.between(-4 * pixelUnits, 4 * pixelUnits - 1),
                             random.between(-4 * pixelUnits, 4 * pixelUnits - 1)};
            const Vec velocity = velocityOf(Input::keys(in.x + out.x, in.y + out.y), speed);
            CAPTURE(seed, corner.x, corner.y, in.x, in.y, out.x, out.y, offset.x, offset.y);
            // No slower than steering through the centres of the tiles, from the furthest start.
            REQUIRE(ticksToEnter(mask, centreOf(before) + offset, velocity, corner + out) <=
                    7 * tileUnits / 4 / speed + 2);
            ++corners;
        };
        forEachTile(mask.size(), [&](Tile corner) {
            for (const Tile in : sideSteps) {
                tryCorner(corner, in, {in.y, in.x});
                tryCorner(corner, in, {-in.y, -in.x});
            }
        });
    }
    CHECK(corners > 2000);
}

TEST_CASE("A diagonal that meets a round pillar head on goes round it") {
    const int pillar = GENERATE(3, 5, 8, 12);
    const int pace = speed / GENERATE(1, 2, 4, 9);
    const PixelMask mask = test::paintMask({8, 8}, [&](Pixel pixel) { return within(pixel, {48, 48}, pillar); });
    for (int aside = -600; aside <= 600; aside += 50) {
        CAPTURE(pillar, pace, aside);
        Vec position = centreOf(Pixel{24, 24}) + Vec{aside, 0};
        for (int tick = 0; tick < 80 * speed / pace; ++tick) {
            position = slide(mask, body, position, velocityOf(Input::keys(1, 1), pace));
        }
        REQUIRE(pixelOf(position).x + pixelOf(position).y > 2 * 60);
    }
}

TEST_CASE("A wall stops a body that walks straight at it and carries one that brushes it") {
    const PixelMask mask = test::paintMask({8, 8}, [](Pixel pixel) { return pixel.x >= 32; });
    Vec position = centreOf(Tile{0, 1});
    for (int tick = 0; tick < 60; ++tick) {
        position = slide(mask, body, position, {speed, 0});
    }
    CHECK(position == Vec{(32 - radius) * pixelUnits - 1, centreOf(Tile{0, 1}).y});

    const Vec along = slide(mask, body, position, velocityOf(Input::keys(1, 1), speed)) - position;
    CHECK(along.x == 0);
    CHECK(along.y >= speed - 3);
}

TEST_CASE("A body that just misses an opening is steered into it") {
    const PixelMask mask = test::paintMask({5, 5}, [](Pixel pixel) { return pixel.x >= 32 && tileOf(pixel).y != 2; });
    const auto reaches = [&](int y) { return ticksToEnter(mask, centreOf(Pixel{20, y}), {speed, 0}, {3, 2}) < 40; };
    CHECK(reaches(32));
    CHECK(reaches(47));
    CHECK_FALSE(reaches(24));
}

TEST_CASE("A body slides up a slope") {
    const PixelMask mask = test::paintMask({8, 8}, [](Pixel pixel) { return pixel.x + pixel.y > 120; });
    CHECK(ticksToEnter(mask, centreOf(Pixel{10, 90}), {speed, 0}, {5, 2}) < 110);
}

} // namespace mazerace
