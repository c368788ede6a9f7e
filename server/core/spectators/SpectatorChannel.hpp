// Sends one spectator stream to any number of viewers. Each part is encoded once, and kept until the floor is over, so
// that a newcomer is sent, compressed, the very bytes that the others had. Nothing here waits for a viewer: one who
// cannot keep up overflows their own connection. Only the scenery of a very large floor is paced.
#pragma once

#include "common/replay/StreamWriter.hpp"
#include "server/core/Outbox.hpp"

namespace mazerace::server {

class SpectatorChannel {
public:
    static constexpr int sendTicks = 12;

    /// Past this, a newcomer misses the floor's oldest frames. It is half of what a connection can queue.
    static constexpr std::size_t maxHistoryBytes = 512 * 1024;

    /// A newcomer gets this much scenery at once, and then this much with each send.
    static constexpr std::size_t firstSceneryBytes = 256 * 1024;
    static constexpr std::size_t laterSceneryBytes = 32 * 1024;

    /// Call once for each tick, with all who are now to watch, in order. One who has gone gets none of these entries.
    /// Those of them who have `raced` the floor are sent only the frames since the last key frame.
    void tick(const std::vector<PeerId>& viewers, std::span<const replay::EncodedEntry> entries, Outbox& outbox,
              std::span<const PeerId> raced = {});

    /// At once, so that the end of this stream comes before the start of any other.
    void remove(PeerId peer, Outbox& outbox);

private:
    struct Part {
        Bytes packet;
        bool beginsWithKey = false;
    };

    void add(const replay::EncodedEntry& entry, bool vast, Outbox& outbox);
    void send(Outbox& outbox);
    void keep(const Bytes& packet);
    void welcome(Outbox& outbox, std::span<const PeerId> raced);

    struct Newcomer {
        std::size_t batchesSent = 0; ///< Of m_packedScenery.
        std::ptrdiff_t allowance = firstSceneryBytes;
    };

    std::vector<PeerId> m_viewers; ///< Those who are up to date, in order.
    std::map<PeerId, Newcomer> m_newcomers;
    protocol::StreamPacket m_pending;
    bool m_pendingBeginsWithKey = false;
    std::int64_t m_ticks = 0;

    std::vector<Bytes> m_scenery;
    std::vector<Bytes> m_packedScenery; ///< Made when it is first needed, a batch with each send.
    std::size_t m_sceneryPacked = 0;
    std::deque<Part> m_history;
    std::size_t m_historyBytes = 0;
};

} // namespace mazerace::server
