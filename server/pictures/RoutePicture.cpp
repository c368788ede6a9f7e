#include "server/pictures/RoutePicture.hpp"

#include "server/pictures/AnyScript.hpp"
#include "server/pictures/Legend.hpp"
#include "server/pictures/MazePanel.hpp"
#include "server/pictures/Symbols.hpp"

#include <fmt/core.h>

namespace mazerace::pictures {
namespace {

constexpr int margin = 32;
constexpr int captionHeight = 28;

/// Fewer dots to a tile leave no room for routes side by side.
constexpr int smallestUsualTile = 6;

struct Square {
    Dot corner;
    int side = 0;
};

struct PanelGrid {
    Dot size;
    std::vector<Square> mazes;
    Square legend;
};

/// The mazes and then the legend, in equal squares.
PanelGrid inGrid(int mazes, int tiles) {
    constexpr int usualSide = 720;
    const int columns = squareRoot(mazes) + 1;
    const int mostSide = (maxPictureDots - margin) / columns - margin - captionHeight;
    const int tileDots = std::min(std::max(usualSide / tiles, smallestUsualTile), mostSide / tiles);
    const int side = std::max(smallestLegend, tileDots * tiles);
    const Dot pitch{side + margin, side + margin + captionHeight};
    const auto cell = [&](int index) {
        return Square{{margin + index % columns * pitch.x, margin + captionHeight + index / columns * pitch.y}, side};
    };
    PanelGrid grid{{margin + columns * pitch.x, margin + (mazes / columns + 1) * pitch.y}, {}, cell(mazes)};
    for (int maze = 0; maze < mazes; ++maze) {
        grid.mazes.push_back(cell(maze));
    }
    return grid;
}

constexpr int smallMazeSide = (smallestLegend - margin) / 2;

/// The first maze large, and up to two more small, under the legend.
PanelGrid aroundFirstMaze(int tiles) {
    constexpr int largestSide = 2 * maxMazeTiles;
    const Dot top{margin, margin + captionHeight};
    const int beside = smallestLegend + top.y + smallMazeSide;
    const int side = std::max((beside + tiles - 1) / tiles, std::min(smallestUsualTile, largestSide / tiles)) * tiles;
    const int right = side + 2 * margin;
    const int low = top.y + side - smallMazeSide;
    return {{right + smallestLegend + margin, top.y + side + margin},
            {{top, side}, {{right, low}, smallMazeSide}, {{right + smallMazeSide + margin, low}, smallMazeSide}},
            {{right, top.y}, smallestLegend}};
}

PanelGrid arrange(const replay::FloorTimeline& timeline) {
    int tiles = 1;
    for (const auto& mask : timeline.mazes()) {
        tiles = std::max({tiles, mask->size().x, mask->size().y});
    }
    const bool teleported = std::ranges::any_of(timeline.trails(), [](const Trail& trail) {
        return std::ranges::any_of(trail, [](const RouteStep& step) { return step.maze != 0; });
    });
    const int mazes = static_cast<int>(timeline.mazes().size());
    const bool othersSmall =
        std::all_of(timeline.mazes().begin() + std::min(mazes, 1), timeline.mazes().end(),
                    [](const auto& mask) { return std::max(mask->size().x, mask->size().y) <= smallMazeSide; });
    return !teleported && mazes <= 3 && othersSmall ? aroundFirstMaze(tiles) : inGrid(mazes, tiles);
}

} // namespace

std::vector<Run> runsOf(const replay::FloorTimeline& timeline) {
    std::vector<Run> runs;
    const SpectatorView& last = timeline.newest();
    for (const RacerState& runner : last.runners) {
        const auto seat = static_cast<std::size_t>(runner.seat);
        if (seat < timeline.roster().racers.size() && !timeline.trails().at(seat).empty()) {
            Run run{runner.seat, timeline.roster().racers[seat], {}, 0, runner.score.coins, !runner.place};
            if (runner.score.finishedAt) {
                run.finishTicks = std::max(0, *runner.score.finishedAt - last.stage.startsAt);
            }
            runs.push_back(std::move(run));
        }
    }
    std::ranges::stable_sort(runs, {}, [](const Run& run) {
        return run.finishTicks ? std::tuple(0, *run.finishTicks) : std::tuple(run.left ? 2 : 1, -run.coins);
    });
    for (std::size_t index = 0; index < runs.size() && runs[index].finishTicks; ++index) {
        const bool tied = index > 0 && runs[index - 1].finishTicks == runs[index].finishTicks;
        runs[index].place = tied ? runs[index - 1].place : static_cast<int>(index) + 1;
    }
    return runs;
}

std::string outcomeOf(const Run& run) {
    if (run.finishTicks) {
        return clockOf(*run.finishTicks);
    }
    return run.left ? "left" : fmt::format("{} coin{}", run.coins, run.coins == 1 ? "" : "s");
}

std::string clockOf(Tick ticks) {
    const std::int64_t hundredths = (std::int64_t{ticks} * 100 + ticksPerSecond / 2) / ticksPerSecond;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

Result<std::string> routePicture(const replay::Replay& replay, const replay::FloorTimeline& timeline) {
    const PanelGrid arrangement = arrange(timeline);
    const std::vector<Run> runs = runsOf(timeline);
    const std::optional<MapChoice>& map = replay.setup().options.map;
    Bitmap bitmap(arrangement.size, shade::night);
    for (std::size_t maze = 0; maze < timeline.mazes().size(); ++maze) {
        const auto [corner, side] = arrangement.mazes[maze];
        const Tile size = timeline.mazes()[maze]->size();
        const int tileDots = side / std::max(size.x, size.y);
        writeInAnyScript(bitmap, corner - Dot{0, captionHeight + 8},
                         maze == 0 && map ? map->name : fmt::format("Maze {}", maze + 1), {3, shade::plain, side});
        drawBorder(bitmap, corner, {side, side});
        const Dot inset = (Dot{side, side} - Dot{size.x, size.y} * tileDots) / 2;
        MazePanel(bitmap, corner + inset, tileDots, timeline, static_cast<int>(maze)).draw(runs);
    }
    drawLegend(bitmap, arrangement.legend.corner, arrangement.legend.side, replay, timeline, runs);
    return bitmap.png();
}

} // namespace mazerace::pictures
