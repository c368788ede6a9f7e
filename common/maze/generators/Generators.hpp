// Maze generators by name. The same name, options and random stream give the same mask on every platform, for good:
// a changed algorithm gets a new name.
#pragma once

#include "common/base/Random.hpp"
#include "common/base/Result.hpp"
#include "common/maze/PixelMask.hpp"
#include "common/maze/generators/GeneratorSettings.hpp"

namespace mazerace {

constexpr int minMazeCells = 5;
constexpr int maxMazeCells = 100;

struct GeneratorOptions {
    int cells = 9;           ///< Along one side. A square maze of N cells is 2N+1 tiles.
    int loopsPerMille = 500; ///< The share of dead ends that are opened.
    GeneratorSettings given; ///< Each must be in its range.

    int valueOf(const GeneratorSetting& setting) const { return givenValue(given, setting).value_or(setting.usual); }
};

/// A room with one door, in the middle of its top wall.
struct Den {
    Tile corner; ///< The top left of its floor.
    Tile size;

    Tile door() const { return corner + Tile{size.x / 2, -1}; }

    /// The door counts.
    bool contains(Tile tile) const {
        const Tile inside = tile - corner;
        return tile == door() || (inside.x >= 0 && inside.y >= 0 && inside.x < size.x && inside.y < size.y);
    }
};

struct GeneratedMaze {
    PixelMask mask;
    std::optional<Den> den;
    std::vector<int> tunnelRows; ///< The rows of tiles that are open at both edges, from the top.
};

struct Generator {
    std::string_view name;
    GeneratedMaze (*generate)(const GeneratorOptions&, Random&);
    bool hasDeadEnds = true; ///< Without them, the share of loops means nothing.
};

std::span<const Generator> generators();

/// Null if there is none of that name.
const Generator* findGenerator(std::string_view name);

/// Fails, in the words of the flags, unless that generator exists and has all these options, and they are in range.
/// With no generator named, only the loops may be given.
Result<> checkGeneratorChoice(const std::optional<std::string>& name, std::optional<int> loopsPerMille,
                              const GeneratorSettings& given);

void addToHash(Hasher& hasher, const PixelMask& mask);

} // namespace mazerace
