// A showing through one racer's eyes: the Scene that their own client had, to be drawn by the same code.
// It keeps the mazes that it gives out, so use one for each view on the screen.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"

namespace mazerace::client {

/// The View that the server would have made, but with all of the maze's objects: the torch hides the rest.
/// The racer must not have left.
View viewOf(const SpectatorScene& spectatorScene, Seat seat);

class RacerViewpoint {
public:
    /// Empty for a racer who has left. After a cut or a change of racer its floorSerial is new, and the corridors
    /// that the racer had seen by then are `recalled`.
    std::optional<Scene> sceneOf(const SpectatorScene& spectatorScene, Seat seat);

private:
    static std::shared_ptr<const KnownMaze> recall(const SpectatorScene& spectatorScene, const ShownRacer& racer);

    std::optional<std::pair<int, Seat>> m_cutAndSeat;
    double m_tick = 0;
    int m_serial = 0;
    std::map<int, std::shared_ptr<const KnownMaze>> m_mazes;
};

/// For a racer who is flying: gives the scene all that the showing has of its maze.
void showWholeMaze(Scene& scene, const SpectatorScene& spectatorScene);

/// The showing's events that this scene's racer was told of, or predicted.
std::vector<SceneEvent> eventsFor(const SpectatorScene& spectatorScene, const Scene& scene);

} // namespace mazerace::client
