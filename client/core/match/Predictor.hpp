// Runs the own racer ahead of the server, with the server's own systems on a World made from the last View.
// When a snapshot comes, it starts again from there and replays the inputs since. If nothing was lost or late, the
// racer ends where it already was.
#pragma once

#include "common/sim/mode/Mode.hpp"
#include "common/sim/view/View.hpp"

#include <deque>

namespace mazerace::client {

class Predictor {
public:
    Predictor(const Mode& mode, const View& view, const KnownMaze& maze);

    const Mode& mode() const { return *m_mode; }

    /// One tick further.
    Events step(Input input);

    /// Returns how far the prediction was wrong, if it was. A new floor, a respawn or the end of a trip is no error.
    std::optional<Vec> reconcile(const View& view, const KnownMaze& maze, const Events& news);

    /// The last snapshot, with the own racer brought up to the predicted tick.
    const View& view() const { return m_predicted; }
    const View& confirmed() const { return m_confirmed; }
    Vec positionBefore() const { return m_predicted.lap().nearest(m_positionBefore, m_predicted.position); }

    /// Whether the racer has left by a teleporter, and the server has yet to say where to.
    bool inTransit() const { return place().maze == Transform::nowhere; }

    /// The input for each tick after the confirmed one.
    const std::deque<Input>& unconfirmed() const { return m_inputs; }

private:
    const Transform& place() const { return m_world.transforms.at(m_confirmed.seat); }
    Events simulate(Input input);

    const Mode* m_mode;
    View m_confirmed;
    std::deque<Input> m_inputs;
    World m_world;
    View m_predicted;
    Vec m_positionBefore;
};

} // namespace mazerace::client
