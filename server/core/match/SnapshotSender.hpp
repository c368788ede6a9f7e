// Sends each connected racer snapshots of what they may see, and decides how often.
#pragma once

#include "common/sim/view/Visibility.hpp"
#include "server/core/Outbox.hpp"
#include "server/core/match/CrowdFilter.hpp"
#include "server/core/match/InputQueue.hpp"

namespace mazerace::server {

class SnapshotSender {
public:
    struct Recipient {
        PeerId peer = 0;
        std::shared_ptr<InputLine> inputs; ///< For its acknowledgements, and the report on its queue.
        bool wantsPaint = false;
    };

    SnapshotSender(protocol::MatchId match, std::string_view mode) : m_match(match), m_mode(mode) {}

    /// The recipient starts from knowing nothing.
    void connect(Seat seat, Recipient recipient, const World& world, const Visibility& vision);
    void disconnect(Seat seat);

    /// Those of a step, for the next snapshots.
    void note(const Events& events);

    /// To each of these seats for which there is news, or which has heard nothing for a while.
    void send(SeatSet seats, const World& world, const Visibility& vision, bool lockstep, Outbox& outbox);
    void prefetch(Tick nextTick) const;

private:
    struct SnapshotStream {
        Recipient to;
        protocol::SnapshotWriter writer;
        CrowdFilter crowd;
        int paintedFloor = 0;
        std::size_t tilesPainted = 0; ///< Of those revealed in that floor's first maze.
    };

    void addEvents(SnapshotStream& stream, const World& world, bool crowded) const;
    void sendPaint(SnapshotStream& stream, const World& world, std::span<const Tile> revealed, Outbox& outbox) const;

    protocol::MatchId m_match;
    std::string m_mode;
    std::vector<std::unique_ptr<SnapshotStream>> m_streams; ///< By seat. Null while it is not connected.
    Events m_unsent;                                        ///< Since the last snapshots.
    View m_view;                                            ///< Only its memory lasts.
};

} // namespace mazerace::server
