// The spectator stream as it arrives, and a clock that plays it a little behind.
// The stream is reliable, so a loss shows as a wait. The clock answers each wait by keeping further back.
#pragma once

#include "client/core/watch/StreamPlayer.hpp"

namespace mazerace::client {

class StreamReceiver {
public:
    static constexpr double shortestLagTicks = 18;
    static constexpr double longestLagTicks = 90;

    /// The listener hears of each entry, with the timeline that it has gone into. An error means a broken server.
    using Listener = std::function<void(const protocol::StreamEntry&, const replay::FloorTimeline&)>;
    Result<> receive(const protocol::StreamPacket& packet, Time now, const Listener& listener);

    void advance(Time now, int speed);
    void clear();

    /// Null while there is nothing to show.
    const replay::FloorTimeline* timeline() const { return m_timeline.get(); }

    /// Changes with the timeline, and with each jump that advance() makes.
    int cut() const { return m_cut; }

    /// Only while there is a timeline.
    void describe(ClientFrame& frame);

private:
    Result<> add(const Bytes& bytes, const Listener& listener);

    std::unique_ptr<replay::FloorTimeline> m_timeline;
    std::unique_ptr<replay::FloorTimeline> m_next; ///< Until it has a frame.
    std::optional<StreamPlayer> m_streamPlayer;    ///< Not before a frame wants it; a bot never does.

    Time m_now;
    Time m_heardAt;
    double m_tick = 0;
    double m_lagTicks = shortestLagTicks;
    bool m_dry = false;
    int m_cut = 0;
};

} // namespace mazerace::client
