// Pictures made for a test, and PNG files of every kind written without libpng.
#pragma once

#include "common/base/Random.hpp"
#include "server/maps/picture/PixelGrid.hpp"
#include "tests/unit/server/maps/Maps.hpp"

#include <zlib.h>

namespace mazerace::test {

using maps::Place;
using maps::picture::forEachPlace;
using maps::picture::PixelBox;
using Canvas = maps::picture::PixelGrid<Colour>;
using Rows = std::vector<std::string>;

constexpr Colour black = 0x000000;
constexpr Colour white = 0xffffff;

template <typename ColourAt>
Canvas canvasOf(Place size, const ColourAt& colourAt) {
    Canvas canvas({{}, size});
    forEachPlace(canvas.box(), [&](Place place) { canvas[place] = colourAt(place); });
    return canvas;
}

inline void paintBox(Canvas& canvas, Place corner, Place size, Colour colour) {
    forEachPlace({corner, corner + size}, [&](Place place) { canvas[place] = colour; });
}

inline Canvas withMargin(const Canvas& canvas, Place before, Place after, Colour colour = white) {
    return canvasOf(before + canvas.box().size() + after, [&](Place place) {
        return canvas.box().contains(place - before) ? canvas[place - before] : colour;
    });
}

/// Anti-aliased, by 4 by 4 samples of `colourAt(x, y)` to a pixel.
template <typename ColourAt>
Canvas smoothCanvasOf(Place size, const ColourAt& colourAt) {
    return canvasOf(size, [&](Place place) {
        std::array<Colour, 3> sums{};
        forEachPlace({{}, {4, 4}}, [&](Place part) {
            const Colour colour = colourAt(place.x + (part.x + 0.5) / 4, place.y + (part.y + 0.5) / 4);
            sums = {sums[0] + (colour >> 16), sums[1] + (colour >> 8 & 255), sums[2] + (colour & 255)};
        });
        return sums[0] / 16 << 16 | sums[1] / 16 << 8 | sums[2] / 16;
    });
}

inline char& symbolAt(Rows& rows, Place place) {
    return rows.at(static_cast<std::size_t>(place.y)).at(static_cast<std::size_t>(place.x));
}

inline Place sizeOf(const Rows& rows) {
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

/// Even rows and columns are `wall` pixels thick, and odd ones `corridor`.
inline Canvas drawRows(Rows rows, int corridor, int wall) {
    const std::map<char, Colour> colours{{'#', black},    {' ', white},    {'S', 0x00ff00}, {'E', 0xff0000},
                                         {'C', 0xffff00}, {'T', 0xff00ff}, {'L', 0x00ffff}};
    const auto cornerOf = [&](Place at) { return at / 2 * (corridor + wall) + Place{at.x % 2, at.y % 2} * wall; };
    Canvas canvas({{}, cornerOf(sizeOf(rows))});
    forEachPlace({{}, sizeOf(rows)}, [&](Place at) {
        paintBox(canvas, cornerOf(at), cornerOf(at + Place{1, 1}) - cornerOf(at), colours.at(symbolAt(rows, at)));
    });
    return canvas;
}

/// A perfect maze, open at the top of its first column and the bottom of its last.
inline Rows openMaze(int cells, Random& random) {
    const int side = 2 * cells + 1;
    Rows rows(static_cast<std::size_t>(side), std::string(static_cast<std::size_t>(side), '#'));
    symbolAt(rows, {1, 1}) = symbolAt(rows, {1, 0}) = symbolAt(rows, {side - 2, side - 1}) = ' ';
    for (std::vector<Place> trail{{1, 1}}; !trail.empty();) {
        std::vector<Place> ways;
        for (const Place way : maps::picture::sides) {
            const Place next = trail.back() + way * 2;
            if (PixelBox{{}, {side, side}}.contains(next) && symbolAt(rows, next) == '#') {
                ways.push_back(way);
            }
        }
        if (ways.empty()) {
            trail.pop_back();
        } else {
            const Place way = random.pick(ways);
            symbolAt(rows, trail.back() + way) = symbolAt(rows, trail.back() + way * 2) = ' ';
            trail.push_back(trail.back() + way * 2);
        }
    }
    return rows;
}

inline std::string bigEndian(std::uint64_t value, int bytes = 4) {
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(value >> (8 * bytes));
    }
    return text;
}

inline std::string pngChunk(const std::string& type, const std::string& data) {
    const std::string both = type + data;
    const std::vector<Bytef> bytes(both.begin(), both.end());
    return bigEndian(data.size()) + both + bigEndian(crc32_z(0, bytes.data(), bytes.size()));
}

inline std::string deflated(const std::string& data, int level = 1) {
    const std::vector<Bytef> bytes(data.begin(), data.end());
    const auto length = static_cast<std::uint32_t>(bytes.size());
    uLongf size = compressBound(length);
    std::vector<Bytef> packed(size);
    compress2(packed.data(), &size, bytes.data(), length, level);
    packed.resize(size);
    return {packed.begin(), packed.end()};
}

struct PngKind {
    enum Type { Grey = 0, Truecolour = 2, Indexed = 3, GreyAlpha = 4, TruecolourAlpha = 6 };

    Type type = Truecolour;
    int depth = 8;
    bool interlaced = false;
    std::string chunks; ///< Those that come before the pixels.
};

inline std::string pngAround(Place size, const PngKind& kind, const std::string& packedRows) {
    const std::string header = bigEndian(static_cast<unsigned>(size.x)) + bigEndian(static_cast<unsigned>(size.y)) +
                               static_cast<char>(kind.depth) + static_cast<char>(kind.type) +
                               bigEndian(kind.interlaced ? 1 : 0, 3);
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + kind.chunks + pngChunk("IDAT", packedRows) +
           pngChunk("IEND", "");
}

/// `samplesAt` gives the numbers of a pixel's channels.
template <typename SamplesAt>
std::string pngOfSamples(Place size, const PngKind& kind, const SamplesAt& samplesAt) {
    using Passes = std::vector<std::array<int, 4>>; // Left, top, and the steps across and down.
    const Passes adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                       {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (const auto& [left, top, across, down] : kind.interlaced ? adam7 : Passes{{0, 0, 1, 1}}) {
        for (int y = top; y < size.y && left < size.x; y += down) {
            rows += '\0';
            unsigned bits = 0;
            int held = 0;
            for (int x = left; x < size.x; x += across) {
                for (const unsigned sample : samplesAt(Place{x, y})) {
                    bits = bits << kind.depth | sample;
                    for (held += kind.depth; held >= 8; held -= 8) {
                        rows += static_cast<char>(bits >> (held - 8));
                    }
                }
            }
            if (held > 0) {
                rows += static_cast<char>(bits << (8 - held));
            }
        }
    }
    return pngAround(size, kind, deflated(rows));
}

inline std::string pngOf(const Canvas& canvas) {
    return pngOfSamples(canvas.box().size(), {}, [&](Place place) {
        return std::array{canvas[place] >> 16, canvas[place] >> 8 & 255, canvas[place] & 255};
    });
}

inline maps::Draft readCanvas(const Canvas& canvas, const maps::ReadOptions& options = {}) {
    Result<maps::Draft> draft = readMap(pngOf(canvas), options);
    if (!draft) {
        throw std::runtime_error(draft.error().message);
    }
    return std::move(*draft);
}

inline std::string problemWithCanvas(const Canvas& canvas, const maps::ReadOptions& options = {}) {
    return problemWith(readMap(pngOf(canvas), options));
}

/// In tiles. It must be playable.
inline int routeOf(maps::Draft draft) {
    const maps::CheckReport checkup = maps::checkMap(draft, race::body);
    if (!checkup.problems.empty()) {
        throw std::runtime_error(checkup.problems.front().message);
    }
    return checkup.routeTiles;
}

/// A '#' for a solid tile, a space for an open one, and a '?' for any other.
inline Rows tilesOf(const PixelMask& mask) {
    Rows rows(static_cast<std::size_t>(mask.size().y));
    forEachTile(mask.size(), [&](Tile tile) {
        const char unlessSolid = mask.shape(tile) == openShape ? ' ' : '?';
        rows[static_cast<std::size_t>(tile.y)] += mask.shape(tile) == solidShape ? '#' : unlessSolid;
    });
    return rows;
}

} // namespace mazerace::test
