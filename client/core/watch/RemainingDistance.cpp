#include "client/core/watch/RemainingDistance.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace mazerace::client {
namespace {

constexpr int noWay = 1 << 28;
constexpr int tilesSurveyedAtOnce = 41'000; ///< Enough for any generated maze.

} // namespace

RemainingDistance::RemainingDistance(std::vector<std::shared_ptr<const PixelMask>> mazes,
                                     const protocol::FloorStart& start)
    : m_mazes(std::move(mazes)),
      m_bodyRadiusPixels(start.tuning.bodyRadiusPixels),
      m_ranksByPoints(traitsOf(start.mode).ranksByPoints) {
    for (const auto& maze : start.mazes) {
        m_arrivals.push_back(maze.arrival);
    }
}

void RemainingDistance::work(const SpectatorView& spectatorView) {
    std::set<int> entered;
    for (const RacerState& runner : spectatorView.runners) {
        if (runner.place && entered.insert(runner.place->maze).second) {
            survey(spectatorView, runner.place->maze);
        }
    }
}

void RemainingDistance::survey(const SpectatorView& spectatorView, int maze) {
    const PixelMask& mask = *m_mazes.at(static_cast<std::size_t>(maze));
    const Tile size = mask.size();
    if (!m_surveys.contains(maze)) {
        m_surveys.emplace(maze, Survey{NavGraph(mask, CollisionDisc(m_bodyRadiusPixels)), size.y});
    }
    Survey& survey = m_surveys.at(maze);
    const bool vast = size.x * size.y > tilesSurveyedAtOnce;
    if (vast && survey.rowsLeft > 0) {
        const int rows = std::min(survey.rowsLeft, tilesSurveyedAtOnce / size.x);
        survey.rowsLeft -= rows;
        forEachTile({size.x, rows}, [&](Tile tile) { survey.ways.mainPatch(tile + Tile{0, survey.rowsLeft}); });
        return;
    }
    while (!survey.ready()) {
        if (survey.coinsLeft) {
            survey.coins.push_back(survey.goalAt(survey.coinsLeft->back()));
            survey.coinsLeft->pop_back();
        } else {
            survey.chooseGoals(spectatorView, maze, m_arrivals.at(static_cast<std::size_t>(maze)));
        }
        if (vast) {
            return;
        }
    }
}

void RemainingDistance::Survey::chooseGoals(const SpectatorView& spectatorView, int maze, Tile arrival) {
    std::vector<Thing>& chosen = coinsLeft.emplace();
    for (const auto& [where, thing, takenBy] : spectatorView.props) {
        if (where == maze && thing.kind == kind::exit && !exit) {
            exit = goalAt(thing);
        } else if (where == maze && typeOf(thing.kind).goal != ThingType::Goal::No) {
            chosen.push_back(thing);
            inTurn = typeOf(thing.kind).goal == ThingType::Goal::InOrderOfIds;
        }
    }
    if (const std::optional<Patch> start = ways.mainPatch(arrival); start && exit && chosen.size() > mostCoins) {
        const Goal origin{.steps = ways.stepsFrom(ways.anchorOf(*start))};
        // Of equals, the nearest to the exit, which a racer is the least likely to have passed by.
        std::ranges::stable_sort(chosen, {}, [&](const Thing& coin) {
            const int onward = stepsFrom(tileOf(coin.position), *exit);
            return std::pair(stepsFrom(tileOf(coin.position), origin) + onward, onward);
        });
    }
    chosen.resize(std::min(chosen.size(), mostCoins));
}

int RemainingDistance::Survey::stepsFrom(Tile tile, const Goal& goal) {
    const int count = ways.stepsAt(goal.steps, tile);
    return count != NavGraph::unreachable ? count : noWay;
}

int RemainingDistance::Survey::shortest(Tile from, unsigned untaken, int needed) {
    if (needed <= 0) {
        return exit ? stepsFrom(from, *exit) : noWay;
    }
    int best = noWay;
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        const unsigned rest = untaken & ~(1U << coin);
        if (rest == untaken || (inTurn && rest >> coin != 0)) {
            continue;
        }
        auto known = onwards.find({coin, rest, needed});
        if (known == onwards.end()) {
            known = onwards.emplace(std::tuple(coin, rest, needed), shortest(coins[coin].tile, rest, needed - 1)).first;
        }
        best = std::min(best, stepsFrom(from, coins[coin]) + known->second);
    }
    return best;
}

std::optional<int> RemainingDistance::left(const SpectatorView& spectatorView, const RacerState& runner) {
    if (!runner.place || runner.score.finishedAt) {
        return runner.score.finishedAt ? std::optional(0) : std::nullopt;
    }
    const auto found = m_surveys.find(runner.place->maze);
    if (found == m_surveys.end() || !found->second.ready() || spectatorView.stage.exitsLocked() || m_ranksByPoints) {
        return std::nullopt;
    }
    Survey& maze = found->second;
    unsigned untaken = 0;
    for (std::size_t coin = 0; coin < maze.coins.size(); ++coin) {
        const Prop* prop = findById(spectatorView.props, maze.coins[coin].id);
        untaken |= prop != nullptr && !prop->taken(runner.seat) ? 1U << coin : 0;
    }
    const int needed = spectatorView.stage.quota - runner.score.coins;
    if (needed > std::popcount(untaken)) {
        return std::nullopt;
    }

    const int best = maze.shortest(tileOf(runner.place->position), untaken, needed);
    return best < noWay ? std::optional(best) : std::nullopt;
}

} // namespace mazerace::client
