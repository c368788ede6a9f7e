#include "common/bots/LocalViewSource.hpp"

namespace mazerace::bots {

void LocalViewSource::look(const World& world, const Visibility& vision, Seat seat) {
    const bool resumed = !m_maze && world.tick > world.stage.startsAt; // From a save, with its walk retraced.
    vision.describe(world, seat, m_view);
    const std::shared_ptr<KnownMaze>& maze = m_atlas.enter(m_view);
    const std::vector<Tile>& revealed = vision.revealed(seat, m_view.maze);
    for (std::size_t next = maze->tiles().size(); next < revealed.size(); ++next) {
        maze->reveal({revealed[next], world.mask(m_view.maze).shape(revealed[next]), resumed});
    }
    m_maze = maze;
}

} // namespace mazerace::bots
