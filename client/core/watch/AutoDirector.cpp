#include "client/core/watch/AutoDirector.hpp"

namespace mazerace::client {
namespace {

bool stillRacing(const ShownRacer& racer) {
    return racer.maze && !racer.standing.finishSeconds && (racer.standing.lives != 0 || racer.inMaze);
}

} // namespace

DirectorChoice AutoDirector::best(const std::vector<ShownRacer>& racers) const {
    const auto gained = [&](const ShownRacer& racer) {
        const auto earlier = m_earlier.find(racer.seat);
        return earlier != m_earlier.end() ? earlier->second - *racer.tilesLeft : 0;
    };
    std::optional<DirectorChoice> best;
    const ShownRacer* ahead = nullptr;
    for (const ShownRacer& racer : racers) {
        if (!stillRacing(racer)) {
            continue;
        }
        DirectorChoice directorChoice{racer.seat};
        if (racer.tilesLeft && *racer.tilesLeft <= finishingTiles && !racer.standing.away) {
            directorChoice.reason = DirectorChoice::Reason::Finishing;
        } else if (racer.teleportCharge > 0) {
            directorChoice.reason = DirectorChoice::Reason::Teleporting;
        } else if (ahead != nullptr && ahead->tilesLeft && racer.tilesLeft &&
                   *racer.tilesLeft - *ahead->tilesLeft <= overtakingTiles &&
                   gained(racer) >= gained(*ahead) + overtakingTiles) {
            directorChoice = {racer.seat, DirectorChoice::Reason::Overtaking, ahead->seat};
        }
        best = !best || directorChoice.reason > best->reason ? directorChoice : best;
        ahead = &racer;
    }
    return best.value_or(m_choice.value_or(DirectorChoice{racers.front().seat}));
}

std::optional<DirectorChoice> AutoDirector::choose(const std::vector<ShownRacer>& racers, Tick tick) {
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

    const DirectorChoice wanted = best(racers);
    const auto shown = std::ranges::find(racers, m_choice.value_or(wanted).seat, &ShownRacer::seat);
    if (m_choice && shown != racers.end() && stillRacing(*shown)) {
        m_lastSeenAt = tick;
    }
    const Tick held = tick - m_cutAt;
    const bool due =
        !m_choice || held >= usualHoldTicks || (held >= shortestHoldTicks && wanted.reason > m_choice->reason);
    // A finish is given a moment before the next shot.
    if (m_choice && m_lastSeenAt < tick ? tick - m_lastSeenAt >= shortestHoldTicks
                                        : due || wanted.seat == m_choice->seat) {
        if (!m_choice || wanted.seat != m_choice->seat || wanted.reason > m_choice->reason) {
            m_cutAt = m_lastSeenAt = tick;
            m_choice = wanted;
        } else if (due) {
            m_choice = wanted;
        }
    }
    return m_choice;
}

} // namespace mazerace::client
