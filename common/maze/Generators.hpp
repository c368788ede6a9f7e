// Maze generators by name. The same name, options and random stream give the same mask on every platform, for good:
// a changed algorithm gets a new name.
#pragma once

#include "common/base/Random.hpp"
#include "common/maze/PixelMask.hpp"

namespace mazerace {

constexpr int minMazeCells = 5;
constexpr int maxMazeCells = 100;

struct GeneratorOptions {
    int cells = 9;           ///< Along one side. A maze of N cells is 2N+1 tiles.
    int loopsPerMille = 500; ///< The share of dead ends that are opened.
};

struct Generator {
    std::string_view name;
    PixelMask (*generate)(const GeneratorOptions&, Random&);
};

std::span<const Generator> generators();

/// Null if there is none of that name.
const Generator* findGenerator(std::string_view name);

void addToHash(Hasher& hasher, const PixelMask& mask);

} // namespace mazerace
