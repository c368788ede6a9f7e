// A maze in text with one symbol for each tile, however it was drawn.
#pragma once

#include "common/maze/PixelMask.hpp"
#include "server/maps/text/TextLines.hpp"

namespace mazerace::maps::text {

struct Symbol {
    char32_t character = ' ';
    int line = 0; ///< Where it is in the file, for messages.
    int column = 0;
};

struct SymbolGrid {
    Grid<Symbol> symbols;
    std::u32string walls;      ///< The characters that are wall, in upper case.
    bool drawnInLines = false; ///< Then a row of tiles is by turns one of walls and one of cells.
};

/// A character is a tile. `walls` may be empty, and they are then the commonest of those that people use.
Result<SymbolGrid> readBlockMaze(std::vector<TextLine> lines, std::u32string walls);

/// Whether it is drawn with +--+ and |, or with box-drawing characters.
bool isLineMaze(const std::vector<TextLine>& lines);

/// A post, a wall and a cell are each a tile. `walls` are any other characters that fill a cell.
Result<SymbolGrid> readLineMaze(std::vector<TextLine> lines, const std::u32string& walls);

} // namespace mazerace::maps::text
