// Turns one floor's timeline and a moment in it into a SpectatorScene. The live stream and replays both go through
// here.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/core/watch/AutoDirector.hpp"
#include "client/core/watch/RemainingDistance.hpp"
#include "common/replay/FloorTimeline.hpp"
#include "common/replay/TrailPlacer.hpp"

namespace mazerace::client {

class StreamPlayer {
public:
    /// The timeline must be playable, and must outlive this. It may go on growing.
    explicit StreamPlayer(const replay::FloorTimeline& timeline);

    /// Sets the frame's showing, and between floors its floorResults and reveal. When `cut` differs from the last
    /// time, nothing on the way to this tick is shown.
    void describe(ClientFrame& frame, double tick, int cut);

private:
    struct Traced {
        std::shared_ptr<const Trail> trail = std::make_shared<const Trail>();
        std::shared_ptr<const std::vector<Pixel>> places = std::make_shared<const std::vector<Pixel>>();
    };

    const Traced& traced(std::size_t seat);
    ShownRacer racerOf(const RacerState& runner, double tick);
    std::vector<SpectatorScene::Maze> mazesAt(double tick) const;
    std::vector<SceneEvent> eventsUpTo(const SpectatorView& spectatorView);

    const replay::FloorTimeline* m_timeline;
    replay::Playhead m_playhead;
    std::shared_ptr<const SpectatorView> m_spectatorView;
    std::vector<std::shared_ptr<const KnownMaze>> m_mazes;
    std::vector<Traced> m_trails;
    replay::TrailPlacer m_tracer;
    RemainingDistance m_distances;
    AutoDirector m_director;
    std::shared_ptr<const RevealView> m_reveal;
    std::optional<int> m_cut;
    Tick m_shownUpTo = 0;
};

} // namespace mazerace::client
