// Where a floor's mazes go: those that racers are in take most of the room, and the others lie small along one side.
// All is in the window's pixels.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/ui/reveal/RevealLayout.hpp"

#include <set>

namespace mazerace::client {

/// `busy` holds the indexes of the mazes that are in use.
std::vector<Placement> arrangeFloor(std::span<const Float2> mazeSizes, const std::set<int>& busy, Float2 room,
                                    float gap);

/// Follows the racers from maze to maze, and eases from one arrangement to the next.
class FloorLayout {
public:
    static constexpr float holdSeconds = 2; ///< A maze stays large for this long after the last racer has left it.

    /// While it is `steady`, as under a camera that someone is moving, only a cut changes which mazes are large.
    void advance(const SpectatorScene& spectatorScene, Float2 room, float gap, float elapsed, bool steady);

    const std::vector<Placement>& mazes() const { return m_mazes; }

private:
    std::map<int, float> m_emptyFor; ///< By each maze that is large.
    std::vector<Placement> m_mazes;
    int m_cut = 0;
    Float2 m_room;
};

inline Float2 sizeOf(const SpectatorScene::Maze& maze) {
    return real(cornerOf(maze.maze->size()));
}

} // namespace mazerace::client
