#include "server/maps/MapDraft.hpp"
#include "server/maps/text/SymbolGrid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace mazerace::maps::text {
namespace {

bool isDash(char32_t symbol) {
    return isOneOf(symbol, U"-=–—─━═");
}

bool isBar(char32_t symbol) {
    return isOneOf(symbol, U"|¦│┃║");
}

bool isPost(char32_t symbol) {
    const bool boxDrawing = symbol >= U'─' && symbol <= U'╿';
    return isOneOf(symbol, U"+oO") || (boxDrawing && !isDash(symbol) && !isBar(symbol));
}

std::u32string withoutSpaces(const TextLine& line) {
    std::u32string text = line.text;
    std::erase(text, U' ');
    return text;
}

/// A row of posts, and of the walls between them. An "o" in a cell, or an arrow such as "->", makes none.
bool isWallRow(const TextLine& line) {
    const std::u32string text = withoutSpaces(line);
    const auto isSurePost = [](char32_t symbol) { return isPost(symbol) && upperCase(symbol) != 'O'; };
    const bool hasDashes = std::ranges::any_of(text, isDash) && text.find_first_of(U"<>") == std::u32string::npos;
    return hasDashes || std::ranges::any_of(text, isSurePost) ||
           (std::ranges::count_if(text, isPost) >= 2 && isPost(text.front()));
}

/// Stricter, to tell the maze's top and bottom from a title.
bool isOuterWall(const TextLine& line) {
    const std::u32string text = withoutSpaces(line);
    const auto posts = std::ranges::count_if(text, isPost);
    const auto dashes = std::ranges::count_if(text, isDash);
    return posts > 0 && dashes > 0 && 2 * (posts + dashes) > std::ssize(text);
}

/// From the first of the rows or columns that one row or column of tiles covers, to after the last.
struct WallSpan {
    int begin = 0;
    int end = 0;
};

/// Each place of a wall, and what lies between it and the next.
std::vector<WallSpan> spansAround(const std::set<int>& walls) {
    std::vector<WallSpan> spans;
    for (const int at : walls) {
        if (!spans.empty()) {
            spans.push_back({spans.back().end, at});
        }
        spans.push_back({at, at + 1});
    }
    return spans;
}

/// Of all that is drawn for one tile, what matters most. Digits and signs, as of a solution, are floor.
Symbol symbolWithin(const std::vector<TextLine>& lines, WallSpan columns, WallSpan rows, const std::u32string& walls,
                    Tile tile) {
    Symbol chosen;
    for (int y = rows.begin; y < rows.end; ++y) {
        const TextLine& line = lines[static_cast<std::size_t>(y)];
        for (int x = columns.begin; x < columns.end; ++x) {
            const char32_t symbol = upperCase(line.at(x));
            const bool inMiddle = x == (columns.begin + columns.end) / 2; // A gap may be drawn as +- -+.
            const bool isCorner = tile.x % 2 == 0 && tile.y % 2 == 0;
            if ((tile.y % 2 == 0 && isDash(symbol) && inMiddle) || (tile.x % 2 == 0 && isBar(symbol)) ||
                (isCorner && symbol != ' ') || (isOneOf(symbol, walls) && !isDash(symbol) && !isBar(symbol))) {
                return {'+'};
            }
            const bool mayMean = (symbol >= 'A' && symbol <= 'Z') || isOneOf(symbol, U"#█\t") || symbol > 0x10ffff;
            if (mayMean && chosen.character == ' ') {
                chosen = {line.at(x), line.number, x};
            }
        }
    }
    return chosen;
}

/// A post that is left out must not open a way between the walls that meet there.
void addMissingPosts(Grid<Symbol>& symbols) {
    forEachTile(symbols.size(), [&](Tile tile) {
        for (const Tile side : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}) {
            if (tile.x % 2 == 0 && tile.y % 2 == 0 && symbols.contains(tile + side) &&
                symbols[tile + side].character == '+') {
                symbols[tile] = {'+'};
            }
        }
    });
}

} // namespace

bool isLineMaze(const std::vector<TextLine>& lines) {
    const auto hasBar = [](const TextLine& line) { return std::ranges::any_of(line.text, isBar); };
    return std::ranges::count_if(lines, isOuterWall) >= 2 && std::ranges::any_of(lines, hasBar);
}

Result<SymbolGrid> readLineMaze(std::vector<TextLine> lines, const std::u32string& walls) {
    keepFromFirstToLast(lines, isOuterWall);

    std::set<int> wallRows;
    std::set<int> wallColumns;
    for (int y = 0; y < std::ssize(lines); ++y) {
        const TextLine& line = lines[static_cast<std::size_t>(y)];
        const bool wallRow = isWallRow(line);
        if (wallRow && wallRows.contains(y - 1)) {
            return failure(fmt::format("line {}: two rows of walls need a row of cells between them", line.number));
        }
        if (wallRow) {
            wallRows.insert(y);
        }
        for (int x = 0; x < std::ssize(line.text); ++x) {
            if (!(wallRow && isPost(line.at(x))) && !isBar(line.at(x))) {
                continue;
            }
            if (wallColumns.contains(x - 1) || wallColumns.contains(x + 1)) {
                return failure(describeSymbol(line.at(x), line.number, x) + " is out of line with the other walls");
            }
            wallColumns.insert(x);
        }
    }
    const std::vector<WallSpan> columns = spansAround(wallColumns);
    const std::vector<WallSpan> rows = spansAround(wallRows);
    return requireMapSize(std::ssize(columns), std::ssize(rows)).map([&] {
        SymbolGrid maze{Grid<Symbol>({static_cast<int>(columns.size()), static_cast<int>(rows.size())}), U"+", true};
        forEachTile(maze.symbols.size(), [&](Tile tile) {
            maze.symbols[tile] = symbolWithin(lines, columns[static_cast<std::size_t>(tile.x)],
                                              rows[static_cast<std::size_t>(tile.y)], walls, tile);
        });
        addMissingPosts(maze.symbols);
        return maze;
    });
}

} // namespace mazerace::maps::text
