#include "client/core/watch/AutoDirector.hpp"

namespace mazerace::client {
namespace {

bool stillRacing(const ShownRacer& racer) {
    return racer.maze && !racer.standing.finishSeconds && (racer.standing.lives != 0 || racer.inMaze);
}

} // namespace

Spotlight AutoDirector::best(const std::vector<ShownRacer>& racers) const {
    const auto gained = [&](const ShownRacer& racer) {
        const auto earlier = m_earlier.find(racer.seat);
        return earlier != m_earlier.end() ? earlier->second - *racer.tilesLeft : 0;
    };
    std::optional<Spotlight> best;
    const ShownRacer* ahead = nullptr;
    for (const ShownRacer& racer : racers) {
        if (!stillRacing(racer)) {
            continue;
        }
        Spotlight spotlight{racer.seat};
        if (racer.tilesLeft && *racer.tilesLeft <= finishingTiles && !racer.standing.away) {
            spotlight.reason = Spotlight::Reason::Finishing;
        } else if (racer.teleportCharge > 0) {
            spotlight.reason = Spotlight::Reason::Teleporting;
        } else if (ahead != nullptr && ahead->tilesLeft && racer.tilesLeft &&
                   *racer.tilesLeft - *ahead->tilesLeft <= overtakingTiles &&
                   gained(racer) >= gained(*ahead) + overtakingTiles) {
            spotlight = {racer.seat, Spotlight::Reason::Overtaking, ahead->seat};
        }
        best = !best || spotlight.reason > best->reason ? spotlight : best;
        ahead = &racer;
    }
    return best.value_or(m_spotlight.value_or(Spotlight{racers.front().seat}));
}

std::optional<Spotlight> AutoDirector::choose(const std::vector<ShownRacer>& racers, Tick tick) {
    if (std::ranges::none_of(racers, [](const ShownRacer& racer) { return racer.maze.has_value(); })) {
        return std::nullopt;
    }
    if (tick - m_sampledAt >= ticksPerSecond) {
        m_sampledAt = tick;
        m_earlier = std::exchange(m_lately, {});
        for (const ShownRacer& racer : racers) {
            if (racer.tilesLeft) {
                m_lately[racer.seat] = *racer.tilesLeft;
            }
        }
    }

    const Spotlight wanted = best(racers);
    const auto shown = std::ranges::find(racers, m_spotlight.value_or(wanted).seat, &ShownRacer::seat);
    if (m_spotlight && shown != racers.end() && stillRacing(*shown)) {
        m_lastSeenAt = tick;
    }
    const Tick held = tick - m_cutAt;
    const bool due =
        !m_spotlight || held >= usualHoldTicks || (held >= shortestHoldTicks && wanted.reason > m_spotlight->reason);
    // A finish is given a moment before the next shot.
    if (m_spotlight && m_lastSeenAt < tick ? tick - m_lastSeenAt >= shortestHoldTicks
                                           : due || wanted.seat == m_spotlight->seat) {
        if (!m_spotlight || wanted.seat != m_spotlight->seat || wanted.reason > m_spotlight->reason) {
            m_cutAt = m_lastSeenAt = tick;
            m_spotlight = wanted;
        } else if (due) {
            m_spotlight = wanted;
        }
    }
    return m_spotlight;
}

} // namespace mazerace::client
