#include "client/core/watch/Broadcast.hpp"

namespace mazerace::client {

Result<> Broadcast::receive(const protocol::Reel& reel, Time now, const Listener& listener) {
    m_heardAt = now;
    for (const Bytes& bytes : reel.takes) {
        if (Result<> added = add(bytes, listener); !added) {
            return added;
        }
    }
    if (reel.last) {
        clear();
    }
    return {};
}

Result<> Broadcast::add(const Bytes& bytes, const Listener& listener) {
    return protocol::decodeTake(bytes).and_then([&](const protocol::Take& take) -> Result<> {
        if (const auto* start = std::get_if<protocol::FloorStart>(&take)) {
            m_next = std::make_unique<replay::Film>(*start);
            return {};
        }
        replay::Film* film = m_next ? m_next.get() : m_film.get();
        if (film == nullptr) {
            return failure("the spectator stream does not begin with a floor");
        }
        return film->add(take, bytes).map([&] {
            listener(take, *film);
            if (film->matchResults()) {
                clear();
            } else if (m_next && m_next->playable()) {
                m_projector.reset();
                m_film = std::move(m_next);
                m_tick = m_film->firstTick() - m_lagTicks;
                ++m_cut;
            }
        });
    });
}

void Broadcast::clear() {
    m_projector.reset();
    m_film.reset();
    m_next.reset();
}

void Broadcast::advance(Time now, int speed) {
    constexpr double settleTicks = 120;
    constexpr double forgetTicks = 600; // For each tick of lag that a wait has added.
    const double elapsed = toTicks(now - std::exchange(m_now, now)) * speed;
    if (!m_film) {
        return;
    }
    const double newest = m_film->lastTick();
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

void Broadcast::describe(Frame& frame) {
    if (!m_projector) {
        m_projector.emplace(*m_film);
    }
    m_projector->describe(frame, m_tick, m_cut);
    frame.showing->stalled = m_dry && m_now - m_heardAt > 1s;
}

} // namespace mazerace::client
