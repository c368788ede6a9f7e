// The walls and the paint that a racer's frames show. They arrive on the network's thread, perhaps while a frame is
// being drawn, so frames are given copies, which grow only when the next frame is taken.
#pragma once

#include "common/protocol/Messages.hpp"
#include "common/sim/view/KnownMaze.hpp"

namespace mazerace::client {

class MazeCache {
public:
    /// An error means a broken server.
    Result<> receive(const protocol::Paint& paint);

    /// As much as has come of that floor's board. Null if there is none.
    std::shared_ptr<const PaintedBoard> board(protocol::MatchId match, int floor);

    /// The same copy for as long as the maze lasts.
    std::shared_ptr<const KnownMaze> copyOf(const std::shared_ptr<const KnownMaze>& maze);

private:
    struct Copy {
        std::weak_ptr<const KnownMaze> original;
        std::shared_ptr<KnownMaze> shown;
    };

    std::optional<std::pair<protocol::MatchId, int>> m_floor;
    PaintedBoard m_received;
    std::vector<Tile> m_unshown;
    std::shared_ptr<PaintedBoard> m_shown;
    std::vector<Copy> m_copies;
};

} // namespace mazerace::client
