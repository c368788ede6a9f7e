// The spectator stream: a sequence of takes that is the same for every spectator, and is also what a replay plays.
//
//     FloorStart, WallStrip..., Paint..., Roster, a key frame, frames..., a key frame, frames..., Results, frames...,
//     FloorStart...
//
// A frame holds the changes since the one before, so none may be lost. A key frame needs nothing but its floor's start.
#pragma once

#include "common/protocol/Messages.hpp"
#include "common/sim/view/SpectatorView.hpp"

namespace mazerace::protocol {

struct FloorStart {
    struct Maze {
        Tile size;
        Tile arrival; ///< As in a FloorRecord.

        friend bool operator==(const Maze&, const Maze&) = default;
    };

    MatchId match = 0;
    std::string mode;
    int floor = 0;
    Tuning tuning;
    std::vector<Maze> mazes;

    friend bool operator==(const FloorStart&, const FloorStart&) = default;
};

/// A run of one maze's tiles, in row order.
struct WallStrip {
    int maze = 0;
    int first = 0;
    std::vector<TileShape> shapes;

    friend bool operator==(const WallStrip&, const WallStrip&) = default;
};

/// Only says that the entry is a frame. A FrameReader knows the rest.
struct FrameEntry {
    bool key = false;

    friend bool operator==(const FrameEntry&, const FrameEntry&) = default;
};

using StreamEntry = std::variant<Unknown, FloorStart, WallStrip, Paint, Roster, Results, FrameEntry>;

Bytes encodeStreamEntry(const FloorStart& start);
Bytes encodeStreamEntry(const WallStrip& strip);
Bytes encodeStreamEntry(const Notice& paintRosterOrResults);
Result<StreamEntry> decodeStreamEntry(ByteView bytes);

/// Each runner is taken to go on as it did in the frame before, so one that runs straight costs nothing.
using Strides = std::array<Vec, maxSeats>;

class FrameWriter {
public:
    /// The events are those since the frame before. The props stand in for the view's, which need not be copied there.
    Bytes write(const SpectatorView& spectatorView, const std::vector<Prop>& props, const Events& events, bool key);
    void prefetch() const { mazerace::prefetch(m_last); }

private:
    SpectatorView m_last;
    Strides m_strides{};
};

class FrameReader {
public:
    /// The first must be a key frame. After an error, so must the next.
    Result<> read(ByteView bytes, const FloorStart& floor);

    const SpectatorView& spectatorView() const { return m_spectatorView; }
    const Events& events() const { return m_events; } ///< Of the last frame.

private:
    SpectatorView m_spectatorView;
    Events m_events;
    Strides m_strides{};
    bool m_keyed = false;
};

} // namespace mazerace::protocol
