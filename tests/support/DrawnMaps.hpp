// Maps made in memory, for the tests of what is played on them.
#pragma once

#include "common/sim/mode/MatchOptions.hpp"
#include "tests/support/Masks.hpp"

#include <algorithm>

namespace mazerace::test {

/// Thin rings, each with a gap on the other side from the last. The race goes from the rim to the middle.
inline Map ringsMap() {
    constexpr Pixel middle{120, 120};
    Map map{.name = "rings", .start = {120, 9}, .exit = {123, 117}};
    map.mask = paintMask({15, 15}, [&](Pixel pixel) {
        const int distance = squareRoot(lengthSquared(pixel - middle));
        const bool inGap = std::abs(pixel.x - middle.x) < 7 && (pixel.y > middle.y) == (distance / 20 % 2 == 1);
        return distance >= 120 || (distance >= 20 && distance % 20 < 2 && !inGap);
    });
    return map;
}

/// An open hall with scattered pillars, whose race is one short walk along the top.
inline Map hallMap(Tile size, Random& random) {
    Map map{.name = "hall",
            .mask = PixelMask(size),
            .start = middleOf({0, 0}),
            .exit = middleOf({12, 0}),
            .coins = {middleOf({6, 0})}};
    forEachTile(size,
                [&](Tile tile) { map.mask.setShape(tile, tile.y > 0 && random.percent(30) ? solidShape : openShape); });
    return map;
}

/// Paint that does not compress.
inline std::shared_ptr<const PaintedBoard> noisyBoard(Tile size, Random& random) {
    auto board = std::make_shared<PaintedBoard>();
    std::ranges::generate(board->palette, [&] { return random.next() >> 8U; });
    forEachTile(size, [&](Tile tile) { random.fill(board->tiles[tile]); });
    return board;
}

inline std::optional<MapChoice> chosen(Map map) {
    return MapChoice::of(std::make_shared<const Map>(std::move(map)));
}

} // namespace mazerace::test
