#include "common/modes/race/Tutorial.hpp"

#include "common/maze/Corners.hpp"

namespace mazerace::race {
namespace {

constexpr FloorRules rules{.quota = 4, .seconds = 600};

// clang-format off
constexpr std::array firstMaze{
    "###################",
    "#S    C       #####",
    "############# #####",
    "###C        #    E#",
    "### ####### # #####",
    "### #         #####",
    "### ###############",
    "###     C       T##",
    "###################",
};
constexpr std::array secondMaze{
    "#################",
    "#E      #    C###",
    "####### # #######",
    "#######   #######",
    "######### #######",
    "######S   #######",
    "#################",
};
// clang-format on

Layout layoutOf(std::span<const char* const> rows, int maze) {
    const Tile size{static_cast<int>(std::string_view(rows[0]).size()), static_cast<int>(rows.size())};
    Layout layout;
    GroundPlan plan(size);
    forEachTile(size, [&](Tile tile) {
        const char symbol = rows[static_cast<std::size_t>(tile.y)][tile.x];
        plan[tile] = symbol == '#' ? Ground::Wall : Ground::Floor;
        if (symbol == 'S' || symbol == 'E') {
            (symbol == 'S' ? layout.start : layout.exit) = middleOf(tile);
        } else if (symbol == 'C' || symbol == 'T') {
            (symbol == 'C' ? layout.coins : layout.teleporters).push_back(middleOf(tile));
        }
    });
    Random random(tutorialName, "walls", 1, maze);
    layout.mask = std::make_shared<const PixelMask>(wornMask(plan, random));
    return layout;
}

} // namespace

FloorPlan planTutorial(const MatchOptions& /*options*/, int /*floor*/) {
    return {rules, 1, {layoutOf(firstMaze, 0), layoutOf(secondMaze, 1)}};
}

} // namespace mazerace::race
