// Turns a match into the spectator stream, once, for every spectator and for the replay.
#pragma once

#include "common/protocol/SpectatorStream.hpp"
#include "common/sim/view/Visibility.hpp"

namespace mazerace::replay {

/// A take, with what those who pass it on need to know without decoding it.
struct EncodedEntry {
    enum class Kind { FloorStart, Scenery, KeyFrame, Frame, FloorResults, MatchResults };

    Kind kind = Kind::Frame;
    Tick tick = 0;
    Bytes bytes;
};

/// How a floor's timeline begins. It is slow to make for a large maze, and needs no racers.
std::vector<EncodedEntry> sceneryOf(const World& world, protocol::MatchId match);

class StreamWriter {
public:
    static constexpr Tick keyFrameTicks = secondsToTicks(10);

    /// True if the world is on a floor that open() has yet to be called for.
    bool needsOpening(const World& world) const { return world.stage.floor != m_floor; }
    void open(const World& world, std::vector<EncodedEntry> scenery, const protocol::Roster& roster,
              std::vector<EncodedEntry>& out);

    /// Those of a step, for the next frame.
    void note(const Events& events);
    const Events& pendingEvents() const { return m_events; }
    /// At most once for each tick. It adds a frame when one is due, or is `wanted` because results will follow.
    void writeFrame(const World& world, const Visibility& vision, bool wanted, std::vector<EncodedEntry>& out);

    void prefetch() const {
        mazerace::prefetch(m_view);
        m_frames.prefetch();
    }

private:
    protocol::FrameWriter m_frames;
    SpectatorView m_view; ///< Only its memory lasts.
    Events m_events;

    int m_floor = 0;
    Tick m_frameDue = 0;
    Tick m_keyFrameDue = 0;
};

} // namespace mazerace::replay
