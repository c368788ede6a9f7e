// Races: for the nearest coins until the quota is met, then for the exit. The skills differ only in their habits.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/Scout.hpp"

namespace mazerace::bots {

struct Habits {
    bool usesClues = true;
    bool timesSpikes = false;
    bool takesTeleporters = false;
    int pacePercent = 100;
    int pausePercent = 0; ///< The chance of stopping to think at a junction.
    Tick longestPause = 0;
    int strayPercent = 0; ///< The chance of a short walk the wrong way from one.
};

class RaceBrain final : public Brain {
public:
    RaceBrain(const Habits& habits, const Random& random) : m_habits(habits), m_random(random) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override;

private:
    Scout& scoutFor(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    Route plan(const View& view, Scout& scout) const;
    Route planForCoins(const View& view, Scout& scout) const;
    void dither(const View& view, Scout& scout);
    Input follow(const View& view) const;

    Habits m_habits;
    Random m_random;
    int m_floor = 0;
    std::map<int, Scout> m_scouts;
    std::optional<std::pair<int, Tile>> m_lastPlace;
    Route m_route;
    bool m_straying = false;
    Tick m_pausedUntil = 0;
};

} // namespace mazerace::bots
