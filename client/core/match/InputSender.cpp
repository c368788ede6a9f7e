#include "client/core/match/InputSender.hpp"

#include "common/protocol/Crowd.hpp"

namespace mazerace::client {
namespace {

constexpr Duration longestSendGap = 100ms; // Acknowledgements must flow even while the clock waits.
constexpr Duration shortestSendGap = 6ms;  // At any speed, this keeps under the server's limit on datagrams.
constexpr double harmlessLoss = 0.01;

} // namespace

InputSender::InputSender(const protocol::Snapshot& first, Duration roundTrip, Time now, int speed)
    : m_match(first.match),
      m_clock(first.view.tick, roundTrip, now, speed),
      m_serverWaits(speed > 1),
      m_snapshotTick(first.view.tick),
      m_sentTick(first.view.tick),
      m_sentAt(now) {}

void InputSender::onSnapshot(const protocol::Snapshot& snapshot) {
    m_snapshotTick = snapshot.view.tick;
    m_heardTick = snapshot.report.heardTick;
    m_owesAck = m_owesAck || !snapshot.tiles.empty();
    m_inCrowd = protocol::rivalsIn(snapshot.view) >= protocol::crowdRivals;
    m_clock.onReport(snapshot.report);
}

void InputSender::advance(Time now, double lossOut) {
    m_lossy = lossOut > harmlessLoss;
    m_clock.advance(now, m_snapshotTick, lossOut);
}

void InputSender::onInput(Tick tick, Input input) {
    if (std::exchange(m_lastInput, input) != input) {
        m_changedAt = tick;
    }
}

std::optional<protocol::InputBatch> InputSender::takeBatch(Time now, const std::deque<Input>& unconfirmed) {
    const Tick tick = m_snapshotTick + static_cast<Tick>(unconfirmed.size());
    const bool due = tick - m_sentTick >= inputSendTicks || now - m_sentAt >= longestSendGap;
    if (!due || (m_serverWaits && now - m_sentAt < shortestSendGap)) {
        return std::nullopt;
    }
    const Tick firstNew = std::exchange(m_sentTick, tick) + 1;
    m_sentAt = now;
    if (!m_serverWaits && spares(tick + 1 - firstNew)) {
        return std::nullopt;
    }
    if (tick >= firstNew) {
        m_clock.onSent(firstNew, tick);
    }
    const Tick heard = std::clamp(m_heardTick, m_snapshotTick, tick) - m_snapshotTick;
    return protocol::InputBatch{m_match, m_snapshotTick, tick, {unconfirmed.begin() + heard, unconfirmed.end()}};
}

bool InputSender::spares(Tick newInputs) {
    // Not exactly thirds, or the clock would never learn how a spared batch fares against the room's turn.
    const int sparedPercent = m_lossy || m_inCrowd ? 35 : 65;
    constexpr int price = 100;
    constexpr Tick mostInputs = 3; // A client with slower frames sends few enough already.

    const bool news = std::exchange(m_owesAck, false) || m_changedAt > m_heardTick;
    m_credit = std::min(m_credit, price - 1) + sparedPercent;
    if (news || m_credit < price || newInputs < 1 || newInputs > mostInputs) {
        return false;
    }
    m_credit -= price;
    return true;
}

} // namespace mazerace::client
