// A stream of Views over a link that loses things. Each snapshot holds the changes since the newest one that the
// client has acknowledged, and every tile not yet acknowledged, so any one that arrives is complete in itself.
// A snapshot always fits one datagram: what does not fit, the furthest first, waits for a later one.
#pragma once

#include "common/base/RingBuffer.hpp"
#include "common/protocol/Messages.hpp"
#include "common/sim/view/View.hpp"

#include <deque>

namespace mazerace::protocol {

/// What the server tells a client about its inputs, to steer its clock by.
struct InputReport {
    Tick heardTick = 0;        ///< The newest that has arrived. It need not be sent again.
    std::optional<Tick> slack; ///< How early new ones came, at worst. Negative when late.

    friend bool operator==(const InputReport&, const InputReport&) = default;
};

struct Snapshot {
    MatchId match = 0;
    std::string mode;
    View view;
    std::vector<RevealedTile> tiles; ///< Of the view's maze.
    InputReport report;
    Events events; ///< Those that no earlier snapshot has brought.
};

/// The server's end, for one connection in one match.
class SnapshotWriter {
public:
    SnapshotWriter(MatchId match, std::string mode) : m_match(match), m_mode(std::move(mode)) {}

    /// Says how many of a maze's tiles the racer knew on an earlier connection.
    void recall(int floor, int maze, std::size_t count);

    /// It goes in each snapshot from the next on, until one of them is acknowledged.
    void add(const Event& event);

    /// `revealed` is every tile of the view's maze that the racer may know, and only grows.
    Bytes write(const View& view, const std::vector<Tile>& revealed, const PixelMask& mask, const InputReport& report);

    void acknowledge(Tick tick);

    /// Null before the first write.
    const View* lastWritten() const;

    /// What it points to.
    void prefetch() const;

private:
    struct Sent {
        View view;
        std::vector<Tile> tiles; ///< Sorted.
    };

    struct OwedTiles {
        std::size_t recalled = 0;
        std::size_t read = 0;
        std::vector<RevealedTile> tiles;
    };

    OwedTiles& owed(int floor, int maze);
    const std::vector<RevealedTile>& tilesToSend(const View& view, const std::vector<Tile>& revealed,
                                                 const PixelMask& mask);

    MatchId m_match;
    std::string m_mode;
    RingBuffer<Sent> m_sent; ///< The baseline if there is one, and then those not yet acknowledged.
    std::optional<Tick> m_baselineTick;
    Events m_events;
    int m_floor = 0;
    std::vector<OwedTiles> m_owed; ///< By maze.
};

/// The client's end, for one connection. Snapshots must come in order, as the transport delivers them.
class SnapshotReader {
public:
    /// A load test needs only the clock, the walls and the racer's place.
    enum class Detail { All, Movement };

    SnapshotReader() = default;
    explicit SnapshotReader(Detail detail) : m_detail(detail) {}

    Result<Snapshot> read(ByteView bytes);

private:
    Detail m_detail = Detail::All;
    MatchId m_match = 0;
    std::string m_mode;
    std::deque<View> m_baselines;
};

} // namespace mazerace::protocol
