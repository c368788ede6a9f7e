// Turns a match into the spectator stream, once, for every spectator and for the replay.
#pragma once

#include "common/protocol/Stream.hpp"
#include "common/sim/Vision.hpp"

namespace mazerace::replay {

/// A take, with what those who pass it on need to know without decoding it.
struct Shot {
    enum class Kind { FloorStart, Scenery, KeyFrame, Frame, FloorResults, MatchResults };

    Kind kind = Kind::Frame;
    Tick tick = 0;
    Bytes take;
};

/// How a floor's film begins. It is slow to make for a large maze, and needs no racers.
std::vector<Shot> sceneryOf(const World& world, protocol::MatchId match);

class Filmer {
public:
    static constexpr Tick keyFrameTicks = secondsToTicks(10);

    /// True if the world is on a floor that open() has yet to be called for.
    bool needsOpening(const World& world) const { return world.stage.floor != m_floor; }
    void open(const World& world, std::vector<Shot> scenery, const protocol::Roster& roster, std::vector<Shot>& out);

    /// Those of a step, for the next frame.
    void note(const Events& events);
    const Events& unfilmed() const { return m_events; }
    /// At most once for each tick. It adds a frame when one is due, or is `wanted` because results will follow.
    void shoot(const World& world, const Vision& vision, bool wanted, std::vector<Shot>& out);

private:
    protocol::FrameWriter m_frames;
    SpectatorView m_view; ///< Only its memory lasts.
    Events m_events;

    int m_floor = 0;
    Tick m_frameDue = 0;
    Tick m_keyFrameDue = 0;
};

} // namespace mazerace::replay
