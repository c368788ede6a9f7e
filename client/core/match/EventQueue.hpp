// Decides when each event of the own match is shown, and shows it once.
//
// One that is predicted shows at once, and is remembered until the server confirms it. What the server says of the own
// racer, or tells everyone, shows as it arrives. What is only witnessed waits for the picture, which is in the past.
// A prediction that turns out wrong has already been shown, and is not taken back.
#pragma once

#include "client/core/scene/SceneBuilder.hpp"

namespace mazerace::client {

class EventQueue {
public:
    /// With the view after the step.
    void predicted(const Event& event, const View& view);
    /// With the view that came with it.
    void received(const Event& event, const View& view);
    std::vector<SceneEvent> take(double playbackTick, const Racers& racers);

private:
    struct Waiting {
        SceneEvent shown;
        Tick until = 0;
    };

    void add(const Event& event, const View& view, Tick until);

    Events m_unconfirmed;
    std::vector<Waiting> m_waiting;
};

} // namespace mazerace::client
