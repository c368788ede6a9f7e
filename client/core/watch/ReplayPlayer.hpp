// Plays a replay: pause, steps, speeds and seeking. What it shows depends only on the tick, not on the way there.
#pragma once

#include "client/core/watch/StreamPlayer.hpp"
#include "common/replay/Replay.hpp"

namespace mazerace::client {

class ReplayPlayer {
public:
    static constexpr std::array<double, 6> speeds{0.25, 0.5, 1, 2, 4, 8};

    explicit ReplayPlayer(std::shared_ptr<const replay::Replay> replay);

    /// It pauses at the end.
    void advance(Duration elapsed);

    /// At the end, playing starts again from the beginning.
    void setPaused(bool paused);
    void setSpeed(double speed) { m_playback.speed = std::clamp(speed, speeds.front(), speeds.back()); }
    void seek(double tick);
    /// Unlike seek(), it shows the events on the way.
    void playTo(double tick) { moveTo(tick, false); }

    /// Pauses, and moves by whole ticks either way.
    void step(Tick ticks);

    const Playback& playback() const { return m_playback; }

    /// With a showing and the playback, and at the very end the match's results too.
    ClientFrame takeFrame();

private:
    void moveTo(double tick, bool jump);

    std::shared_ptr<const replay::Replay> m_replay;
    Playback m_playback;
    std::optional<std::size_t> m_floor;
    std::unique_ptr<replay::FloorTimeline> m_timeline;
    std::optional<StreamPlayer> m_streamPlayer;
    int m_cut = 0;
};

} // namespace mazerace::client
