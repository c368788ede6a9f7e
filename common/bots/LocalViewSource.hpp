// What one racer is told, taken straight from the world for a bot that sits beside it rather than across a network.
#pragma once

#include "common/sim/view/Visibility.hpp"

namespace mazerace::bots {

class LocalViewSource {
public:
    void look(const World& world, const Visibility& vision, Seat seat);

    /// As of the last look.
    const View& view() const { return m_view; }
    const std::shared_ptr<const KnownMaze>& maze() const { return m_maze; }

private:
    KnownFloor m_atlas;
    View m_view;
    std::shared_ptr<const KnownMaze> m_maze;
};

} // namespace mazerace::bots
