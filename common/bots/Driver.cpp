#include "common/bots/Driver.hpp"

namespace mazerace::bots {

Input Driver::decide(const World& world, const Vision& vision, Seat seat) {
    vision.describe(world, seat, m_view);
    const View& view = m_view;
    const std::shared_ptr<KnownMaze>& maze = m_atlas.enter(view);
    const std::vector<Tile>& revealed = vision.revealed(seat, view.maze);
    for (std::size_t next = maze->tiles().size(); next < revealed.size(); ++next) {
        maze->reveal({revealed[next], world.mask(view.maze).shape(revealed[next])});
    }
    return m_brain->decide(view, maze);
}

} // namespace mazerace::bots
