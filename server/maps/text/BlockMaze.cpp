#include "server/maps/MapDraft.hpp"
#include "server/maps/text/SymbolGrid.hpp"

#include <algorithm>
#include <map>

namespace mazerace::maps::text {
namespace {

std::u32string commonestWall(const std::vector<TextLine>& lines) {
    std::map<char32_t, int> counts{{'#', 0}, {'*', 0}, {'%', 0}, {'X', 0}, {U'█', 0}};
    for (const TextLine& line : lines) {
        for (const char32_t symbol : line.text) {
            if (const auto found = counts.find(upperCase(symbol)); found != counts.end()) {
                ++found->second;
            }
        }
    }
    return {std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first};
}

std::ptrdiff_t wallsIn(const TextLine& line, const std::u32string& walls) {
    return std::ranges::count_if(line.text, [&](char32_t symbol) { return isOneOf(upperCase(symbol), walls); });
}

/// Drops a title, a size or a comment above or below the maze.
void dropCaptions(std::vector<TextLine>& lines, const std::u32string& walls) {
    const auto wallCount = [&](const TextLine& line) { return wallsIn(line, walls); };
    const TextLine& fullest = *std::ranges::max_element(lines, {}, wallCount);
    if (wallCount(fullest) == 0) {
        return;
    }
    const auto isMaze = [&, width = fullest.text.size()](const TextLine& line) {
        const auto isWord = [&](char32_t symbol) { return !isOneOf(upperCase(symbol), walls + U" \t.SECTG"); };
        const auto strangers = std::ranges::count_if(line.text, isWord);
        const bool fitsIn = line.text.size() == width && wallCount(line) > 0;
        return !line.text.empty() && (strangers <= wallCount(line) || fitsIn);
    };
    keepFromFirstToLast(lines, isMaze);
}

/// Characters are tall, so people print each tile twice, or with a space after it.
bool hasTwoColumnsToTile(const std::vector<TextLine>& lines, const std::u32string& walls, int left, int width) {
    const auto allPairs = [&](const auto& agree) {
        return std::ranges::all_of(lines, [&](const TextLine& line) {
            for (int x = left; x < width; x += 2) {
                if (!agree(line.at(x), line.at(x + 1))) {
                    return false;
                }
            }
            return true;
        });
    };
    const auto isWall = [&](char32_t symbol) { return isOneOf(upperCase(symbol), walls); };
    const bool spaced = allPairs([](char32_t /*first*/, char32_t second) { return second == ' '; });

    // In our own format a wall may be meant to be two tiles thick.
    const bool doubled =
        walls != U"#" && allPairs([&](char32_t first, char32_t second) { return isWall(first) == isWall(second); });
    return lines.size() >= 3 && width - left >= 5 && (spaced || doubled);
}

} // namespace

Result<SymbolGrid> readBlockMaze(std::vector<TextLine> lines, std::u32string walls) {
    if (lines.empty()) {
        return failure("it is empty");
    }
    walls = walls.empty() ? commonestWall(lines) : walls;
    dropCaptions(lines, walls);
    int width = 0;
    std::size_t indent = std::u32string::npos;
    for (const TextLine& line : lines) {
        width = std::max(width, static_cast<int>(line.text.size()));
        indent = std::min(indent, line.text.find_first_not_of(' '));
    }
    const int step = hasTwoColumnsToTile(lines, walls, static_cast<int>(indent), width) ? 2 : 1;
    const int left = step > 1 ? static_cast<int>(indent) : 0;
    const Tile size{(width - left + step - 1) / step, static_cast<int>(lines.size())};
    return requireMapSize(size.x, size.y).map([&] {
        SymbolGrid maze{Grid<Symbol>(size), walls};
        forEachTile(size, [&](Tile tile) {
            const TextLine& line = lines[static_cast<std::size_t>(tile.y)];
            int column = left + step * tile.x;
            column += isOneOf(line.at(column), U" .") ? step - 1 : 0;
            maze.symbols[tile] = {line.at(column), line.number, column};
        });
        return maze;
    });
}

} // namespace mazerace::maps::text
