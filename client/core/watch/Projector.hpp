// Turns one floor's film and a moment in it into a Showing. The live stream and replays both go through here.
#pragma once

#include "client/core/Frame.hpp"
#include "client/core/watch/AutoDirector.hpp"
#include "client/core/watch/Distances.hpp"
#include "common/replay/Film.hpp"
#include "common/replay/Tracer.hpp"

namespace mazerace::client {

class Projector {
public:
    /// The film must be playable, and must outlive this. It may go on growing.
    explicit Projector(const replay::Film& film);

    /// Sets the frame's showing, and between floors its floorResults and reveal. When `cut` differs from the last
    /// time, nothing on the way to this tick is shown.
    void describe(Frame& frame, double tick, int cut);

private:
    struct Traced {
        std::shared_ptr<const Trail> trail = std::make_shared<const Trail>();
        std::shared_ptr<const std::vector<Pixel>> places = std::make_shared<const std::vector<Pixel>>();
    };

    const Traced& traced(std::size_t seat);
    ShownRacer racerOf(const RacerState& runner, double tick);
    std::vector<Showing::Maze> mazesAt(double tick) const;
    std::vector<SceneEvent> eventsUpTo(const SpectatorView& spectacle);

    const replay::Film* m_film;
    replay::Playhead m_playhead;
    std::shared_ptr<const SpectatorView> m_spectacle;
    std::vector<std::shared_ptr<const KnownMaze>> m_mazes;
    std::vector<Traced> m_trails;
    replay::Tracer m_tracer;
    Distances m_distances;
    AutoDirector m_director;
    std::shared_ptr<const RevealView> m_reveal;
    std::optional<int> m_cut;
    Tick m_shownUpTo = 0;
};

} // namespace mazerace::client
