// One floor of the spectator stream, as much of it as has come, ready to be looked at from any tick.
// Each entry is checked as it is added, so nothing that is asked afterwards can fail.
#pragma once

#include "common/protocol/SpectatorStream.hpp"

namespace mazerace::replay {

class FloorTimeline {
public:
    static constexpr std::size_t maxBytes = 32 * 1024 * 1024;
    static constexpr std::size_t maxTrailSteps = 16'384; ///< For each racer. Like the events, the rest are left out.
    static constexpr std::size_t maxEvents = 131'072;

    explicit FloorTimeline(protocol::FloorStart start);

    /// Any take but a FloorStart, with the bytes that it was decoded from. After an error the timeline still plays.
    Result<> add(const protocol::StreamEntry& entry, ByteView bytes);

    const protocol::FloorStart& start() const { return m_start; }
    const protocol::Roster& roster() const { return m_roster; }
    const std::optional<protocol::Results>& floorResults() const { return m_floorResults; }
    const std::optional<protocol::Results>& matchResults() const { return m_matchResults; }

    /// Whether it has a frame. The rest are only for a timeline that has.
    bool playable() const { return !m_frames.empty(); }
    Tick firstTick() const { return m_frames.front().tick; }
    Tick lastTick() const { return m_frames.back().tick; }
    const std::vector<std::shared_ptr<const PixelMask>>& mazes() const { return m_mazes; }
    std::shared_ptr<const PaintedBoard> board() const { return m_board; } ///< The first maze's, or null.

    /// Its stage tells when the floor really ended, once it has.
    const SpectatorView& newest() const { return m_newest; }

    /// By seat. The steps' ticks count from the start of the race, but are not rounded as a FloorRecord's are.
    const std::vector<Trail>& trails() const { return m_trails; }
    const Events& events() const { return m_events; } ///< In order.
    void setEvents(Events events) { m_events = std::move(events); }

private:
    friend class Playhead;

    struct Frame {
        Tick tick = 0;
        bool key = false;
        std::uint32_t begin = 0; ///< In m_bytes.
        std::uint32_t size = 0;
    };

    Result<> addWalls(const protocol::WallStrip& strip);
    Result<> addFrame(ByteView bytes, bool key);
    void follow(const RacerState& runner, const SpectatorView& now);

    protocol::FloorStart m_start;
    std::vector<TileShape> m_shapes; ///< Of the maze that is arriving. Nothing large is made on the word of a header.
    std::vector<std::shared_ptr<const PixelMask>> m_mazes;
    std::shared_ptr<PaintedBoard> m_board;
    protocol::Roster m_roster;
    std::optional<protocol::Results> m_floorResults;
    std::optional<protocol::Results> m_matchResults;

    Bytes m_bytes;
    std::vector<Frame> m_frames;
    protocol::FrameReader m_reader;
    SpectatorView m_newest;
    std::vector<Trail> m_trails;
    Events m_events;
};

/// A place in one timeline. It gets there from the nearest key frame, or from where it was if that is nearer.
class Playhead {
public:
    /// The timeline must be playable, and the same one each time.
    void moveTo(const FloorTimeline& timeline, Tick tick);

    /// The last frame at or before that tick, or the first of all; and the next, or the same if there is none.
    const SpectatorView& before() const { return m_before; }
    const SpectatorView& after() const { return m_reader.spectatorView(); }

private:
    protocol::FrameReader m_reader;
    SpectatorView m_before;
    std::size_t m_read = 0; ///< How many frames lie behind the reader.
    std::optional<std::size_t> m_beforeIndex;
};

} // namespace mazerace::replay
