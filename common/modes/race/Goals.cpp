#include "common/modes/race/Goals.hpp"

#include "common/modes/race/RaceRules.hpp"

#include <algorithm>
#include <bit>

namespace mazerace::bots {
namespace {

constexpr int noWay = Router::noWay;

// In percent of the cost of a walk across the maze. The numbers are those that gave the quickest finishes.
constexpr int unfoundCoinPercent = 500; // Shared between the coins that may be left to find.
constexpr int freshExitPercent = 110;
constexpr int freshCoinPercent = 45;

/// A coin over the quota is worth a point, and so this many steps.
constexpr int bonusSteps = 2;

constexpr std::size_t mostTeleportersWeighed = 3;

std::vector<Pixel> nearestFew(Router& router, Pixel here, const std::vector<Pixel>& places, std::size_t most) {
    if (places.size() <= most) {
        return places;
    }
    const std::vector<int> costs = router.costsFrom(here, places);
    std::vector<std::pair<int, Pixel>> ranked;
    std::ranges::transform(costs, places, std::back_inserter(ranked),
                           [](int cost, Pixel at) { return std::pair(cost, at); });
    std::ranges::sort(ranked);
    std::vector<Pixel> few(most);
    std::ranges::transform(std::span(ranked).first(most), few.begin(), &std::pair<int, Pixel>::second);
    return few;
}

class Planner {
public:
    Planner(const View& view, const Habits& habits, ClueTracker& clues, Router& router)
        : m_view(view),
          m_habits(habits),
          m_clues(clues),
          m_here(pixelOf(view.position)),
          m_needed(view.stage.quota - view.score().coins),
          m_across(squareRoot(std::int64_t{view.mazeSize.x} * view.mazeSize.y) * Router::stepCost),
          m_stops(nearestFew(router, m_here, clues.coins(), static_cast<std::size_t>(habits.coinsWeighed))),
          m_coinCount(m_stops.size()) {
        const bool freshMazeNext = view.score().teleports < race::mazesPerFloor - 1;
        if (habits.teleporting != Teleporting::WhenStranded && freshMazeNext) {
            const std::vector<Pixel> pads = nearestFew(router, m_here, clues.teleporters(), mostTeleportersWeighed);
            m_stops.insert(m_stops.end(), pads.begin(), pads.end());
        }
        m_exitIndex = m_stops.size();
        if (const std::optional<Pixel> exit = clues.guessExit(tileOf(m_here))) {
            m_stops.push_back(*exit);
        }
        for (std::size_t from = 0; from <= m_coinCount; ++from) {
            m_costs.push_back(router.costsFrom(from < m_coinCount ? m_stops[from] : m_here, m_stops));
        }
    }

    /// Empty if the best that it can do is to search.
    std::optional<std::pair<Goal::Kind, Pixel>> firstStop() const {
        const Way best = cheapestWay();
        if (best.cost >= noWay || best.first == m_exitIndex) {
            return std::nullopt;
        }
        return std::pair(best.first < m_coinCount ? Goal::Kind::Coin : Goal::Kind::Teleporter, m_stops[best.first]);
    }

private:
    struct Way {
        int cost = noWay;
        std::size_t first = 0; ///< Of the stops.

        void improve(const Way& other) { *this = other.cost < cost ? other : *this; }
    };

    /// The best way through each set of coins that ends on each of them (Held-Karp), and from there to each end.
    Way cheapestWay() const {
        const std::size_t here = m_coinCount;
        const std::size_t sets = std::size_t{1} << m_coinCount;
        std::vector<std::vector<Way>> ways(here + 1, std::vector<Way>(sets));
        ways[here][0].cost = 0;
        Way best;
        for (std::size_t set = 0; set < sets; ++set) {
            const int lacking = m_needed - std::popcount(set);
            for (std::size_t last = 0; last <= here && lacking >= -race::mostBonusPoints; ++last) {
                const Way way = ways[last][set];
                const auto onTo = [&](std::size_t stop, int cost) {
                    return Way{way.cost + cost, last == here ? stop : way.first};
                };
                for (std::size_t next = 0; next <= m_exitIndex && way.cost < noWay; ++next) {
                    const int walk = next < m_stops.size() ? m_costs[last][next] : 0;
                    if (next >= m_coinCount) {
                        best.improve(onTo(next, endingCost(next, walk, lacking)));
                    } else if ((set >> next & 1U) == 0) {
                        ways[next][set | std::size_t{1} << next].improve(onTo(next, walk));
                    }
                }
            }
        }
        return best;
    }

    int endingCost(std::size_t end, int walk, int lacking) const {
        const int bonus = std::min(lacking, 0) * bonusSteps * Router::stepCost;
        lacking = std::max(lacking, 0);
        if (end == m_exitIndex) {
            // A guess that turns out to be walled in says nothing.
            return (walk < noWay ? walk : 0) + costOfFinding(lacking) + bonus;
        }
        if (walk >= noWay) {
            return noWay;
        }
        if (m_habits.teleporting == Teleporting::Always) {
            return walk - noWay / 2;
        }
        const Tuning& tuning = m_view.tuning;
        const int trip = (tuning.chargeTicks + tuning.tripTicks) * tuning.speed * Router::stepCost / tileUnits;
        return walk + trip + m_across * (freshExitPercent + freshCoinPercent * lacking) / 100 + bonus;
    }

    /// The fewer that are left to find, the further apart they are.
    int costOfFinding(int coins) const {
        const int hidden =
            m_clues.searchedEverywhere() ? 0 : (race::fewestCoins + race::mostCoins) / 2 - m_clues.coinsFound();
        int cost = 0;
        for (int found = 0; found < coins; ++found) {
            const int each = m_across * unfoundCoinPercent / 100 / (std::max(hidden - found, 0) + 1);
            cost += m_habits.passesFarCoins && hidden > 0 ? each : noWay / 256;
        }
        return std::min(cost, noWay / 4);
    }

    const View& m_view;
    const Habits& m_habits;
    const ClueTracker& m_clues;
    Pixel m_here;
    int m_needed;
    int m_across;
    std::vector<Pixel> m_stops; ///< Coins, then teleporters, then the exit if there is a guess at it.
    std::size_t m_coinCount;
    std::size_t m_exitIndex = 0;
    std::vector<std::vector<int>> m_costs; ///< To each stop, from each coin and last from here.
};

} // namespace

bool searchIsOver(Goal::Kind kind, Tile goal, const ClueTracker& clues, const KnownMaze& maze) {
    switch (kind) {
    case Goal::Kind::FindCoins:
        return !clues.mayHideCoin(goal);
    case Goal::Kind::FindExit:
        return !clues.mayBeExit(goal);
    case Goal::Kind::FindAnything:
        return maze.knows(goal);
    default:
        return false;
    }
}

Goal chooseGoal(const View& view, const Habits& habits, ClueTracker& clues, Router& router, const KnownMaze& maze) {
    using Kind = Goal::Kind;
    const Pixel here = pixelOf(view.position);
    Goal goal;
    const auto goTo = [&](Kind kind, std::optional<Pixel> place) {
        if (goal.route.empty() && place) {
            goal = {kind, router.routeTo(here, *place)};
        }
    };
    const auto search = [&](Kind kind) {
        if (goal.route.empty()) {
            goal = {kind,
                    router.routeToNearest(here, [&](Tile tile) { return !searchIsOver(kind, tile, clues, maze); })};
        }
    };
    const auto goToNearest = [&](Kind kind, const std::vector<Pixel>& places) {
        if (goal.route.empty() && !places.empty()) {
            goTo(kind, nearestFew(router, here, places, 1).front());
        }
    };

    if (const auto stop = Planner(view, habits, clues, router).firstStop()) {
        goTo(stop->first, stop->second);
    }
    const std::optional<Pixel> guess = clues.guessExit(tileOf(here));
    if (view.score().coins >= view.stage.quota) {
        goTo(clues.exit() ? Kind::Exit : Kind::FindExit, guess);
        search(Kind::FindExit);
    } else {
        // The exit lies that way anyhow.
        if (habits.passesFarCoins && guess && clues.mayHideCoin(tileOf(*guess))) {
            goTo(Kind::FindCoins, guess);
        }
        search(Kind::FindCoins);
        goToNearest(Kind::Coin, clues.coins());
    }
    goToNearest(Kind::Teleporter, clues.teleporters());
    search(Kind::FindAnything);
    return goal;
}

} // namespace mazerace::bots
