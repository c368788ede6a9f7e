#include "common/modes/race/Tutorial.hpp"

#include "common/bots/RouteFollower.hpp"
#include "common/features/items/Components.hpp"
#include "common/maze/generators/CornerShapes.hpp"

namespace mazerace::race {
namespace {

constexpr FloorRules rules{.quota = 4, .seconds = 600};

// clang-format off
constexpr std::array firstMaze{
    "#####################",
    "####C################",
    "#S      ^    C   ?  #",
    "################### #",
    "###C     ?          #",
    "### ### #############",
    "### #G      E########",
    "### #################",
    "###  ?             T#",
    "#####################",
};
constexpr std::array secondMaze{
    "#################",
    "#E      #      C#",
    "####### # #######",
    "#G    C   #######",
    "######### #######",
    "###S   ?  #######",
    "#################",
};
// clang-format on

struct GuideStop {
    Tile tile;
    std::optional<ThingKind> awaits; ///< It stands there until it sees one of these, and then uses its item.
};

constexpr std::array<GuideStop, 18> guideRoute{{
    {{11, 2}, kind::rival}, // It takes the coin from under the pupil's nose,
    {{19, 2}},
    {{19, 4}},
    {{15, 4}, kind::rival}, // drops the gate,
    {{3, 4}},
    {{3, 8}, kind::rival}, // and throws the snuffer.
    {{19, 8}},
    {{9, 5}},
    {{9, 3}},
    {{6, 3}},
    {{9, 3}},
    {{9, 1}},
    {{15, 1}, kind::wisp}, // Then it is lost, until the pupil comes back to light the way.
    {{9, 1}},
    {{9, 3}},
    {{7, 3}},
    {{7, 1}},
    {{1, 1}},
}};

/// The rival, who shows the pupil each thing that a rival can do.
class Guide final : public bots::Brain {
public:
    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& /*maze*/) override {
        const GuideStop& stop = guideRoute.at(m_next);
        const bool onTeleporter = stop.tile == guideRoute[6].tile && view.maze == 0;
        const Vec offset = centreOf(stop.tile) - view.position;
        if (std::exchange(m_maze, view.maze) == view.maze && !within(offset, {}, 2 * pixelUnits)) {
            return bots::nearestKeys(offset);
        }
        if (stop.awaits && std::ranges::find(view.things, *stop.awaits, &Thing::kind) == view.things.end()) {
            return Input::clamped(view.tick % 2 * 2 - 1, 0); // Nobody waits for one who is idle.
        }
        m_next += onTeleporter || m_next + 1 == guideRoute.size() ? 0U : 1U;
        return {.hands = {.order = {stop.awaits ? verb::use : Order::Verb{}}}};
    }

private:
    std::size_t m_next = 0;
    int m_maze = 0;
};

MazeLayout layoutOf(std::span<const char* const> rows, int maze) {
    const Tile size{static_cast<int>(std::string_view(rows[0]).size()), static_cast<int>(rows.size())};
    MazeLayout layout;
    GroundPlan plan(size);
    forEachTile(size, [&](Tile tile) {
        const char symbol = rows[static_cast<std::size_t>(tile.y)][tile.x];
        plan[tile] = symbol == '#' ? Ground::Wall : Ground::Floor;
        if (symbol == 'S' || symbol == 'E') {
            (symbol == 'S' ? layout.start : layout.exit) = middleOf(tile);
        } else if (symbol == 'C' || symbol == 'T') {
            (symbol == 'C' ? layout.coins : layout.teleporters).push_back(middleOf(tile));
        } else if (symbol == '?') {
            layout.chests.push_back(middleOf(tile));
        } else if (symbol == 'G') {
            layout.gem = middleOf(tile);
        } else if (symbol == '^') {
            layout.traps.push_back({middleOf(tile)});
        }
    });
    Random random(tutorialName, "walls", 1, maze);
    layout.mask = std::make_shared<const PixelMask>(wornMask(plan, random));
    return layout;
}

} // namespace

std::unique_ptr<bots::Brain> makeGuide(const bots::SkillProfile& /*profile*/, const Random& /*random*/) {
    return std::make_unique<Guide>();
}

FloorPlan planTutorial(const MatchOptions& /*options*/, int /*floor*/) {
    using enum items::Kind;
    return {rules, 1, {layoutOf(firstMaze, 0), layoutOf(secondMaze, 1)}, {Gate, Snuffer, Boots, Flare}};
}

} // namespace mazerace::race
