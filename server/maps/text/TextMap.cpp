#include "server/maps/text/TextMap.hpp"

#include "common/base/Text.hpp"
#include "server/maps/text/MovingAi.hpp"
#include "server/maps/text/OuterWallGaps.hpp"
#include "server/maps/text/SymbolGrid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace mazerace::maps::text {
namespace {

/// Where each character that is not wall or floor is, by its upper case.
using Letters = std::map<char32_t, std::vector<Tile>>;

std::vector<Pixel> takeLetter(Letters& letters, char32_t letter) {
    std::vector<Pixel> places;
    std::ranges::transform(letters[letter], std::back_inserter(places), middleOf);
    letters.erase(letter);
    return places;
}

/// A micromouse runs from the bottom left to the open square in the middle of 16 or 32 cells, so files may not say so.
void addMicromouseEnds(Draft& draft) {
    const Tile size = draft.mask.size();
    const Tile middle = size / 2;
    const auto isOpen = [&](Tile side) { return !draft.mask.solid(middleOf(middle + side)); };
    if ((size == Tile{33, 33} || size == Tile{65, 65}) &&
        std::ranges::all_of(std::array{Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}, isOpen)) {
        draft.starts = draft.starts.empty() ? std::vector{middleOf({1, size.y - 2})} : draft.starts;
        draft.exits = draft.exits.empty() ? std::vector{middleOf(middle - Tile{1, 1})} : draft.exits;
    }
}

bool isUnreadable(char32_t letter) {
    return letter == '\t' || letter == brokenCharacter;
}

std::string askAbout(const SymbolGrid& maze, char32_t letter, const std::vector<Tile>& places, bool hasWalls) {
    const Tile tile = places.front();
    const Symbol& symbol = maze.symbols[tile];
    const std::string named = describeSymbol(symbol.character, symbol.line, symbol.column);
    if (isUnreadable(letter)) {
        return named + (letter == '\t' ? " has no certain width: use spaces" : ": save the file as UTF-8");
    }
    if (!hasWalls && isOneOf(letter, U"_|")) {
        return named + " is read only in a maze that is drawn with +--+ and |";
    }
    if (!hasWalls) {
        return named + " is not a known wall, floor or mark: give --walls with the characters that are wall";
    }
    const std::string walls = utf8Of(maze.walls.front());
    const std::string choice = fmt::format("give --walls '{0}' if it is floor, or --walls '{0}{1}' if it is wall",
                                           walls, cleanText(utf8Of(symbol.character), 1));
    if (places.size() > 1) {
        return fmt::format("{} may be wall or floor: {}", named, choice);
    }
    return fmt::format("{0} may be the start or the exit: give --start {1},{2} or --exit {1},{2}. Or else {3}", named,
                       tile.x, tile.y, choice);
}

Draft draftOf(const SymbolGrid& maze, const ReadOptions& options) {
    Draft draft{
        .mask = PixelMask(maze.symbols.size()), .startAdvice = "mark it with an S", .exitAdvice = "mark it with an E"};
    Letters letters;
    bool hasWalls = false;
    forEachTile(draft.mask.size(), [&](Tile tile) {
        const char32_t symbol = upperCase(maze.symbols[tile].character);
        const bool wall = isOneOf(symbol, maze.walls);
        draft.mask.setShape(tile, wall ? solidShape : openShape);
        hasWalls = hasWalls || wall;

        // A flag says what the letter under it means.
        const Place place{tile.x, tile.y};
        const bool flagged = (place == options.start && !isOneOf(symbol, U"SECT")) ||
                             (place == options.exit && !isOneOf(symbol, U"SEC"));
        if (!wall && !isOneOf(symbol, U" .") && !flagged) {
            letters[symbol].push_back(tile);
        }
    });
    draft.starts = takeLetter(letters, 'S');
    draft.exits = takeLetter(letters, 'E');
    draft.coins = takeLetter(letters, 'C');
    draft.teleporters = takeLetter(letters, 'T');

    // G is a goal, which for a micromouse has several cells. Beside an E it is an arcade maze's den.
    const std::vector<Pixel> goals = takeLetter(letters, 'G');
    if (draft.exits.empty() && (goals.size() == 1 || (maze.drawnInLines && !goals.empty()))) {
        draft.exits = {goals.front()};
    }
    placeEndsByTile(draft, options);
    takeEndsFromOpenings(draft);
    if (maze.drawnInLines) {
        addMicromouseEnds(draft);
    }

    if (options.walls && !hasWalls) {
        draft.faults.push_back(fmt::format("--walls: it has none of the characters in \"{}\"", *options.walls));
    }
    std::map<std::pair<int, int>, char32_t> unknown; // In the order of the file.
    for (const auto& [letter, places] : letters) {
        if (isUnreadable(letter) || !options.walls) {
            unknown.emplace(std::pair(places.front().y, places.front().x), letter);
        }
    }
    for (const auto& [place, letter] : unknown) {
        draft.faults.push_back(askAbout(maze, letter, letters.at(letter), hasWalls));
    }
    if (draft.exits.empty() && draft.teleporters.size() == 1) {
        const Tile tile = tileOf(draft.teleporters.front());
        draft.faults.push_back(fmt::format(R"(it has no exit, and "T" is a teleporter: if it is the target, give )"
                                           "--exit {},{}",
                                           tile.x, tile.y));
    }
    return draft;
}

} // namespace
} // namespace mazerace::maps::text

namespace mazerace::maps {

Result<Draft> readTextMap(std::string_view content, const ReadOptions& options) {
    const std::string given = options.walls.value_or("");
    std::u32string walls;
    for (std::string_view rest = given; !rest.empty();) {
        walls += text::upperCase(takeCharacter(rest));
    }
    std::erase(walls, U' ');
    return text::linesOf(content).and_then([&](std::vector<text::TextLine> lines) -> Result<Draft> {
        if (!text::hasMovingAiHeader(lines)) {
            return (text::isLineMaze(lines) ? text::readLineMaze(std::move(lines), walls)
                                            : text::readBlockMaze(std::move(lines), walls))
                .map([&](const text::SymbolGrid& maze) { return text::draftOf(maze, options); });
        }
        if (options.walls) {
            return failure("--walls does not go with a Moving AI map, whose letters are fixed");
        }
        return text::readMovingAi(lines).map([&](Draft draft) {
            placeEndsByTile(draft, options);
            return draft;
        });
    });
}

} // namespace mazerace::maps
