#include "client/core/watch/StreamReceiver.hpp"

namespace mazerace::client {

Result<> StreamReceiver::receive(const protocol::StreamPacket& packet, Time now, const Listener& listener) {
    m_heardAt = now;
    for (const Bytes& bytes : packet.entries) {
        if (Result<> added = add(bytes, listener); !added) {
            return added;
        }
    }
    if (packet.last) {
        clear();
    }
    return {};
}

Result<> StreamReceiver::add(const Bytes& bytes, const Listener& listener) {
    return protocol::decodeStreamEntry(bytes).and_then([&](const protocol::StreamEntry& entry) -> Result<> {
        if (const auto* start = std::get_if<protocol::FloorStart>(&entry)) {
            m_next = std::make_unique<replay::FloorTimeline>(*start);
            return {};
        }
        replay::FloorTimeline* timeline = m_next ? m_next.get() : m_timeline.get();
        if (timeline == nullptr) {
            return failure("the spectator stream does not begin with a floor");
        }
        return timeline->add(entry, bytes).map([&] {
            listener(entry, *timeline);
            if (timeline->matchResults()) {
                clear();
            } else if (m_next && m_next->playable()) {
                m_streamPlayer.reset();
                m_timeline = std::move(m_next);
                m_tick = m_timeline->firstTick() - m_lagTicks;
                ++m_cut;
            }
        });
    });
}

void StreamReceiver::clear() {
    m_streamPlayer.reset();
    m_timeline.reset();
    m_next.reset();
}

void StreamReceiver::advance(Time now, int speed) {
    constexpr double settleTicks = 120;
    constexpr double forgetTicks = 600; // For each tick of lag that a wait has added.
    const double elapsed = toTicks(now - std::exchange(m_now, now)) * speed;
    if (!m_timeline) {
        return;
    }
    const double newest = m_timeline->lastTick();
    const double spare = newest - m_tick - m_lagTicks;
    if (spare > longestLagTicks) {
        m_tick = newest - m_lagTicks;
        ++m_cut;
        return;
    }
    m_tick = std::min(newest, m_tick + elapsed * (1 + std::clamp(spare / settleTicks, -0.15, 0.15)));
    const bool ranDry = !std::exchange(m_dry, m_tick >= newest) && m_dry;
    m_lagTicks = std::clamp(ranDry ? m_lagTicks * 1.3 : m_lagTicks - elapsed * 4 / forgetTicks, shortestLagTicks,
                            longestLagTicks);
}

void StreamReceiver::describe(ClientFrame& frame) {
    if (!m_streamPlayer) {
        m_streamPlayer.emplace(*m_timeline);
    }
    m_streamPlayer->describe(frame, m_tick, m_cut);
    frame.spectatorScene->stalled = m_dry && m_now - m_heardAt > 1s;
}

} // namespace mazerace::client
