#include "common/net/connection/LinkMeter.hpp"

#include <algorithm>

namespace mazerace::net {
namespace {

/// A datagram is judged only when this many later ones were sent, so that late does not count as lost.
constexpr Counter reorderAllowance = 16;
constexpr int lossMemoryDatagrams = 128;

constexpr Duration unmeasuredResendDelay = 500ms;
constexpr Duration maxResendDelay = 3s;

/// The round trip leaves out the wait for the peer's next flush, and a slow client flushes 20 times a second.
constexpr Duration flushAllowance = 50ms;

} // namespace

bool ExpandedAck::confirms(Counter counter) const {
    if (counter == 0 || counter > newest) {
        return false;
    }
    const Counter age = newest - counter;
    return age == 0 || (age <= Ack::span && (missing >> (age - 1) & 1U) == 0);
}

void LossMeter::update(const ExpandedAck& receipt) {
    // What has slid out of the receipt unjudged may well have arrived, so it counts neither way.
    m_nextToJudge = std::max(m_nextToJudge, receipt.newest - std::min(receipt.newest, Ack::span));
    for (; m_nextToJudge + reorderAllowance <= receipt.newest; ++m_nextToJudge) {
        m_weight = std::min(m_weight + 1, lossMemoryDatagrams);
        m_loss += ((receipt.confirms(m_nextToJudge) ? 0.0 : 1.0) - m_loss) / m_weight;
    }
}

void LinkMeter::onSent(Counter counter, std::size_t datagramBytes, Time now) {
    m_sentAt[counter % timedDatagrams] = now;
    m_newestSent = counter;
    m_stats.bytesOut += static_cast<std::int64_t>(datagramBytes);
}

void LinkMeter::onReceived(Counter counter, const AntiReplayWindow& received, std::size_t datagramBytes, Time now) {
    if (counter == received.newest()) {
        m_newestArrivedAt = now;
    }
    m_lossIn.update({received.newest(), received.recentlyMissing()});
    m_stats.lossIn = m_lossIn.loss();
    m_stats.bytesIn += static_cast<std::int64_t>(datagramBytes);
    m_stats.lastHeard = now;
}

std::optional<ExpandedAck> LinkMeter::onAck(const Ack& ack, Time now) {
    const Counter age = static_cast<std::uint16_t>(m_newestSent - ack.newestLowBits);
    if (age > m_newestSent) {
        return std::nullopt;
    }
    const ExpandedAck receipt{m_newestSent - age, ack.missing};
    if (receipt.newest > m_newestAcked) {
        m_newestAcked = receipt.newest;
        // A counter is never sent twice, not even for a resend, so there is no doubt about what is being timed.
        if (age < timedDatagrams) {
            addRoundTrip(std::max(now - m_sentAt[receipt.newest % timedDatagrams] - ack.delay, Duration::zero()));
        }
        m_lossOut.update(receipt);
        m_stats.lossOut = m_lossOut.loss();
    }
    return receipt;
}

Ack LinkMeter::makeAck(const AntiReplayWindow& received, Time now) const {
    return {static_cast<std::uint16_t>(received.newest()), received.recentlyMissing(),
            std::chrono::round<std::chrono::milliseconds>(now - m_newestArrivedAt)};
}

Duration LinkMeter::resendDelay() const {
    if (!m_measured) {
        return unmeasuredResendDelay;
    }
    return std::min(m_stats.roundTrip + 4 * m_stats.jitter + flushAllowance, maxResendDelay);
}

/// TCP's smoothing (RFC 6298), but the jitter starts at zero: the game shows it, and sizes buffers by it.
void LinkMeter::addRoundTrip(Duration sample) {
    if (!m_measured) {
        m_measured = true;
        m_stats.roundTrip = sample;
    }
    m_stats.jitter += (std::chrono::abs(sample - m_stats.roundTrip) - m_stats.jitter) / 4;
    m_stats.roundTrip += (sample - m_stats.roundTrip) / 8;
}

} // namespace mazerace::net
