#include "common/modes/race/GoalPlanner.hpp"

#include "common/features/pickups/Pickups.hpp"
#include "common/modes/race/RaceRules.hpp"

#include <algorithm>
#include <bit>

namespace mazerace::bots {
namespace {

constexpr int noWay = RoutePlanner::noWay;

// In percent of the cost of a walk across the maze. The numbers are those that gave the quickest finishes.
constexpr int unfoundCoinPercent = 500; // Shared between the coins that may be left to find.
constexpr int freshExitPercent = 110;
constexpr int nearExitPercent = 80;
constexpr int farExitPercent = 125;
constexpr int freshCoinPercent = 45;

constexpr int gemBeyondPercent = 50; ///< Of its worth, since it is still to be fetched.

/// A coin over the quota is worth a point, and so this many steps.
constexpr int bonusSteps = 2;

constexpr std::size_t mostTeleportersWeighed = 3;

std::vector<Pixel> placesOf(const View& view, ThingKind kind) {
    std::vector<Pixel> places;
    for (const Thing& thing : view.things) {
        if (thing.kind == kind) {
            places.push_back(pixelOf(thing.position));
        }
    }
    return places;
}

class GoalPlanner {
public:
    struct Stop {
        Goal::Kind kind = Goal::Kind::Coin;
        Pixel place;
        int worth = 0;   ///< As a cost, like the next.
        int readyIn = 0; ///< For a coin that is dark.
    };

    GoalPlanner(const View& view, const SkillProfile& profile, const BotPersonality& character, MazeMemory& memory)
        : m_view(view),
          m_profile(profile),
          m_character(character),
          m_clues(memory.clues),
          m_here(pixelOf(view.position)),
          m_needed(view.stage.quota - view.score().coins),
          m_across(squareRoot(std::int64_t{view.mazeSize.x} * view.mazeSize.y) * RoutePlanner::stepCost),
          m_stepWorth(isShortOfTime() ? 0 : RoutePlanner::stepCost),
          m_gemWorth(character.gemSteps * m_stepWorth) {
        addCoins(memory);
        m_coinCount = m_stops.size();
        addGemAndChest(memory);
        m_taskCount = m_stops.size();
        if (profile.teleporting != Teleporting::WhenStranded && view.score().teleports < race::mazesPerFloor - 1) {
            for (const Pixel pad : nearestFew(memory.router, m_here, m_clues.teleporters(), mostTeleportersWeighed)) {
                m_stops.push_back({Goal::Kind::Teleporter, pad});
            }
        }
        m_exitIndex = m_stops.size();
        if (const std::optional<Pixel> exit = memory.clues.guessExit(tileOf(m_here))) {
            m_stops.push_back({Goal::Kind::Exit, *exit});
        }
        std::vector<Pixel> places(m_stops.size());
        std::ranges::transform(m_stops, places.begin(), &Stop::place);
        for (std::size_t from = 0; from <= m_taskCount; ++from) {
            m_costs.push_back(memory.router.costsFrom(from < m_taskCount ? places[from] : m_here, places));
        }
    }

    /// Empty if the best that it can do is to search.
    std::optional<Stop> firstStop() const {
        const Way best = cheapestWay();
        return best.cost >= noWay || best.first == m_exitIndex ? std::nullopt : std::optional(m_stops[best.first]);
    }

private:
    struct Way {
        int cost = noWay;
        int walked = 0;
        std::size_t first = 0; ///< Of the stops.

        void improve(const Way& other) { *this = other.cost < cost ? other : *this; }
    };

    bool isShortOfTime() const { return m_view.stage.endsAt - m_view.tick <= race::chaseTicks; }

    int costOf(Tick ticks) const { return ticks * m_view.tuning.speed * RoutePlanner::stepCost / tileUnits; }

    void addCoins(MazeMemory& memory) {
        for (const Pixel coin :
             nearestFew(memory.router, m_here, m_clues.coins(), static_cast<std::size_t>(m_profile.coinsWeighed))) {
            const auto dark = memory.darkUntil.find(coin);
            m_stops.push_back(
                {Goal::Kind::Coin, coin, 0, dark != memory.darkUntil.end() ? costOf(dark->second - m_view.tick) : 0});
        }
    }

    void addGemAndChest(MazeMemory& memory) {
        if (const std::vector<Pixel> gems = placesOf(m_view, kind::gem); !gems.empty()) {
            m_stops.push_back({Goal::Kind::Gem, gems.front(), m_gemWorth});
        } else if (m_view.own.read<items::GemClue>().bearing && m_gemWorth > 0) {
            if (const std::optional<Pixel> guess = memory.gemFinder.guess(tileOf(m_here))) {
                m_stops.push_back({Goal::Kind::FindGem, *guess, m_gemWorth});
            }
        }
        if (m_profile.usesItems && m_view.own.read<items::Pocket>().item == items::Kind::None) {
            for (const Pixel chest : nearestFew(memory.router, m_here, placesOf(m_view, kind::chest), 1)) {
                m_stops.push_back({Goal::Kind::Chest, chest, m_character.chestSteps * RoutePlanner::stepCost});
            }
        }
    }

    /// The best way through each set of goals that ends on each of them (Held-Karp), and from there to each end.
    Way cheapestWay() const {
        const std::size_t here = m_taskCount;
        const std::size_t sets = std::size_t{1} << m_taskCount;
        std::vector<std::vector<Way>> ways(here + 1, std::vector<Way>(sets));
        ways[here][0].cost = 0;
        Way best;
        for (std::size_t set = 0; set < sets; ++set) {
            const int lacking = m_needed - std::popcount(set & ((std::size_t{1} << m_coinCount) - 1));
            for (std::size_t last = 0; last <= here && lacking >= -race::mostBonusPoints; ++last) {
                const Way way = ways[last][set];
                for (std::size_t next = 0; next <= m_exitIndex && way.cost < noWay; ++next) {
                    const int walk = next < m_stops.size() ? m_costs[last][next] : 0;
                    const std::size_t first = last == here ? next : way.first;
                    if (next >= m_taskCount) {
                        best.improve({way.cost + endingCost(next, walk, lacking), 0, first});
                    } else if ((set >> next & 1U) == 0 && walk < noWay) {
                        const int wait = std::max(m_stops[next].readyIn - way.walked - walk, 0);
                        ways[next][set | std::size_t{1} << next].improve(
                            {way.cost + walk + wait * m_character.waitPercent / 100 - m_stops[next].worth,
                             way.walked + walk + wait, first});
                    }
                }
            }
        }
        return best;
    }

    int endingCost(std::size_t end, int walk, int lacking) const {
        const int bonus = std::min(lacking, 0) * bonusSteps * m_stepWorth;
        lacking = std::max(lacking, 0);
        if (end == m_exitIndex) {
            // A guess that turns out to be walled in says nothing.
            return (walk < noWay ? walk : 0) + costOfFinding(lacking) + bonus;
        }
        if (walk >= noWay) {
            return 2 * noWay;
        }
        return m_profile.teleporting == Teleporting::Always ? walk - noWay / 2 : walk + costBeyond(lacking) + bonus;
    }

    /// Of the trip, and of finishing in the next maze.
    int costBeyond(int lacking) const {
        const auto pad = std::ranges::find(m_view.things, kind::teleporter, &Thing::kind);
        const std::optional<TeleporterHint> beyond =
            pad != m_view.things.end() ? TeleporterHint::of(*pad) : std::nullopt;
        const int bySign = beyond && beyond->exitIsNear ? nearExitPercent : farExitPercent;
        const int exitPercent = beyond ? bySign : freshExitPercent;
        const bool gem = beyond && m_view.stage.shared.read<items::GemHolders>().liesIn(beyond->maze);
        return costOf(m_view.tuning.chargeTicks + m_view.tuning.tripTicks) +
               m_across * (exitPercent + freshCoinPercent * lacking) / 100 * m_character.freshMazePercent / 100 -
               (gem ? m_gemWorth * gemBeyondPercent / 100 : 0);
    }

    /// The fewer that are left to find, the further apart they are.
    int costOfFinding(int coins) const {
        const int hidden =
            m_clues.searchedEverywhere() ? 0 : (race::fewestCoins + race::mostCoins) / 2 - m_clues.coinsFound();
        int cost = 0;
        for (int found = 0; found < coins; ++found) {
            const int each = m_across * unfoundCoinPercent / 100 / (std::max(hidden - found, 0) + 1);
            cost += m_profile.passesFarCoins && hidden > 0 ? each : noWay / 256;
        }
        return std::min(cost, noWay / 4);
    }

    const View& m_view;
    const SkillProfile& m_profile;
    const BotPersonality& m_character;
    const ClueTracker& m_clues;
    Pixel m_here;
    int m_needed;
    int m_across;
    int m_stepWorth; ///< Of a step that it would walk for more points. With time short, only the finish counts.
    int m_gemWorth;
    std::vector<Stop> m_stops; ///< Coins, the other goals, teleporters, and the exit if there is a guess at it.
    std::size_t m_coinCount = 0;
    std::size_t m_taskCount = 0;
    std::size_t m_exitIndex = 0;
    std::vector<std::vector<int>> m_costs; ///< To each stop, from each goal and last from here.
};

} // namespace

std::vector<Pixel> nearestFew(RoutePlanner& router, Pixel here, const std::vector<Pixel>& places, std::size_t most) {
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

bool searchIsOver(Goal::Kind kind, Tile goal, const MazeMemory& memory) {
    switch (kind) {
    case Goal::Kind::FindCoins:
        return !memory.clues.mayHideCoin(goal);
    case Goal::Kind::FindGem:
        return !memory.gemFinder.mayBe(goal);
    case Goal::Kind::FindExit:
        return !memory.clues.mayBeExit(goal);
    case Goal::Kind::FindAnything:
        return memory.maze->knows(goal);
    default:
        return false;
    }
}

Goal chooseGoal(const View& view, const SkillProfile& profile, const BotPersonality& character, MazeMemory& memory) {
    ClueTracker& clues = memory.clues;
    RoutePlanner& router = memory.router;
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
            goal = {kind, router.routeToNearest(here, [&](Tile tile) { return !searchIsOver(kind, tile, memory); })};
        }
    };
    const auto goToNearest = [&](Kind kind, const std::vector<Pixel>& places) {
        if (goal.route.empty() && !places.empty()) {
            goTo(kind, nearestFew(router, here, places, 1).front());
        }
    };

    if (const auto stop = GoalPlanner(view, profile, character, memory).firstStop()) {
        goTo(stop->kind, stop->place);
    }
    const std::optional<Pixel> guess = clues.guessExit(tileOf(here));
    if (view.score().coins >= view.stage.quota) {
        goTo(clues.exit() ? Kind::Exit : Kind::FindExit, guess);
        search(Kind::FindExit);
    } else {
        // The exit lies that way anyhow.
        if (profile.passesFarCoins && guess && clues.mayHideCoin(tileOf(*guess))) {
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
