// A map as a reader found it in a file, playable or not. checkMap() makes a Map of it.
#pragma once

#include "common/base/Result.hpp"
#include "common/maze/Map.hpp"
#include "common/maze/MapRequest.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace mazerace::maps {

constexpr std::size_t maxFileBytes = 32 * 1024 * 1024;

using Place = MapRequest::Place;
using ReadOptions = MapRequest::Options;

/// Places are pixels of the mask. They need not be quite where a racer fits.
struct Draft {
    PixelMask mask;
    std::vector<Pixel> starts; ///< To be played, it needs exactly one of each.
    std::vector<Pixel> exits;
    std::vector<Pixel> coins;
    std::vector<Pixel> teleporters;
    std::vector<Lamp> lamps;
    std::shared_ptr<const PaintedBoard> board;

    /// Not 0 where the file has a wall tile, whatever its shape. Empty if the mask says it all.
    Grid<std::uint8_t> wallTiles;

    /// What the reader found wrong, but could read past. The map can be shown, and not played.
    std::vector<std::string> faults;

    /// Why it may not have been read as it was meant. It can still be played.
    std::vector<std::string> doubts;

    /// How this format marks a start and an exit, for a map that lacks them. Such as "mark it with an S".
    std::string startAdvice;
    std::string exitAdvice;

    /// For a format that has no marks: the start and the exit are then as far apart as they can be.
    bool choosesEnds = false;

    /// Where a pixel of the mask is in the file, for messages.
    std::function<Place(Pixel)> placeOf = [](Pixel pixel) { return Place{tileOf(pixel).x, tileOf(pixel).y}; };
};

/// Call before making anything of this many tiles.
Result<> requireMapSize(std::int64_t width, std::int64_t height);

/// Puts --start and --exit in place of the marks, for a format that counts in tiles.
void placeEndsByTile(Draft& draft, const ReadOptions& options);

/// Such as "its outer wall has 3 openings (at 1,0 and 0,5 and 9,9)".
std::string describeOpenings(const std::vector<Place>& openings);

/// A map file that has been read into memory. Its path is for finding the files that go with it.
struct Source {
    std::filesystem::path path;
    std::string content; ///< Text is already UTF-8, with no byte order mark, and LF alone.

    /// Reads such a file, up to a size. A missing one is no error. Tests and fuzzers give their own.
    std::function<Result<std::optional<std::string>>(const std::filesystem::path&, std::size_t maxBytes)> readOther;
};

} // namespace mazerace::maps
