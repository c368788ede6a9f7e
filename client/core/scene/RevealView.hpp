// The floor that has just ended, with the lights on, ready to draw.
#pragma once

#include "client/core/scene/Scene.hpp"

namespace mazerace::client {

struct RevealStep {
    float seconds = 0; ///< Since the start, when the tile was entered. A racer may then have stood there for long.
    int maze = 0;      ///< A change of maze is a teleporter's trip.
    Tile tile;         ///< Beside the one before, perhaps diagonally, or the same.
    bool goal = false; ///< A coin was taken here, or the race finished.
    Pixel place;       ///< Where to draw it: in the tile or beside it, and clear of the walls.
};

struct RevealRoute {
    Seat seat = 0;
    int livery = 0;
    std::string name;
    bool self = false;
    std::vector<RevealStep> steps; ///< Never empty.
    int tiles = 0;                 ///< How far that is.
    std::optional<float> finishSeconds;
};

/// One of the record's milestones, at its own place or else where its racer's route then was.
struct RevealMilestone {
    Event event;
    float seconds = 0;
    int maze = 0;
    Pixel place;
};

struct RevealView {
    struct Maze {
        std::shared_ptr<const KnownMaze> maze; ///< Known all over.
        std::vector<SceneThing> things;
        std::shared_ptr<const PaintedBoard> board;
    };

    struct WrongTurn {
        std::size_t firstStep = 0; ///< Into the own route: where it went wrong, and where it was put right.
        std::size_t lastStep = 0;
        float seconds = 0;
    };

    int floor = 1;
    int theme = 0;
    View view; ///< The own racer's, as the floor ended. The audience has that of whoever had most coins.
    const ModeTraits* traits = &traitsOf({});
    float raceSeconds = 0;
    std::vector<Maze> mazes;
    std::vector<RevealRoute> routes;
    std::vector<RevealMilestone> milestones;
    std::vector<RevealStep> shortest; ///< Its times are only rough. Empty if there is none.
    int shortestTiles = 0;
    std::optional<WrongTurn> wrongTurn; ///< The own racer's worst, if any cost a second or more.

    /// Null for a racer who left none.
    const RevealRoute* routeOf(Seat seat) const {
        const auto found = std::ranges::find(routes, seat, &RevealRoute::seat);
        return found != routes.end() ? &*found : nullptr;
    }
};

} // namespace mazerace::client
