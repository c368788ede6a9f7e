// Measures a link from the acknowledgements that cross it: round trip, jitter, and loss and bytes each way.
// It sends nothing of its own. Every datagram carries an acknowledgement, so ordinary traffic is the probe.
#pragma once

#include "common/base/Prefetch.hpp"
#include "common/net/connection/AntiReplayWindow.hpp"
#include "common/net/connection/Packet.hpp"

namespace mazerace::net {

/// An acknowledgement with its counter made whole.
struct ExpandedAck {
    Counter newest = 0;
    std::uint32_t missing = 0;

    /// False for a counter that is too old for the receipt to speak of, as for one that is missing.
    bool confirms(Counter counter) const;
};

/// The share of one direction's datagrams that never arrive, from a series of receipts.
class LossMeter {
public:
    void update(const ExpandedAck& receipt);
    double loss() const { return m_loss; }

private:
    Counter m_nextToJudge = 1;
    int m_weight = 16; ///< As if some had already arrived, so that one early loss does not read as 100%.
    double m_loss = 0;
};

class LinkMeter {
public:
    explicit LinkMeter(Time now) : m_newestArrivedAt(now) { m_stats.lastHeard = now; }

    void onSent(Counter counter, std::size_t datagramBytes, Time now);

    /// `received` already includes this datagram.
    void onReceived(Counter counter, const AntiReplayWindow& received, std::size_t datagramBytes, Time now);

    /// Empty if the peer acknowledges a datagram that was never sent.
    std::optional<ExpandedAck> onAck(const Ack& ack, Time now);

    Ack makeAck(const AntiReplayWindow& received, Time now) const;

    /// How long an acknowledgement may take before its datagram is presumed lost.
    Duration resendDelay() const;

    const LinkStats& stats() const { return m_stats; }
    void prefetch() const { prefetchObject(m_sentAt[m_newestSent % timedDatagrams]); }

private:
    static constexpr std::size_t timedDatagrams = 256;

    void addRoundTrip(Duration sample);

    std::vector<Time> m_sentAt = std::vector<Time>(timedDatagrams); ///< By counter, going round.
    Counter m_newestSent = 0;
    Counter m_newestAcked = 0;
    Time m_newestArrivedAt;
    bool m_measured = false;
    LossMeter m_lossIn;
    LossMeter m_lossOut;
    LinkStats m_stats;
};

} // namespace mazerace::net
