#include "client/core/watch/Distances.hpp"

#include <bit>

namespace mazerace::client {
namespace {

constexpr int noWay = 1 << 28;

} // namespace

Distances::Distances(std::vector<std::shared_ptr<const PixelMask>> mazes, const Tuning& tuning)
    : m_mazes(std::move(mazes)), m_bodyRadiusPixels(tuning.bodyRadiusPixels) {}

Distances::Survey& Distances::survey(const Spectacle& spectacle, int maze) {
    if (const auto known = m_surveys.find(maze); known != m_surveys.end()) {
        return known->second;
    }
    const PixelMask& mask = *m_mazes.at(static_cast<std::size_t>(maze));
    Survey& survey = m_surveys.emplace(maze, Survey{Walkways(mask, Footprint(m_bodyRadiusPixels))}).first->second;
    for (const auto& [where, thing, takenBy] : spectacle.props) {
        const Tile tile = tileOf(thing.position);
        if (where == maze && thing.kind == Thing::Kind::Exit && !survey.exit) {
            survey.exit = {thing.id, tile, survey.ways.stepsFrom(pixelOf(thing.position))};
        } else if (where == maze && thing.kind == Thing::Kind::Coin && survey.coins.size() < mostCoins) {
            survey.coins.push_back({thing.id, tile, survey.ways.stepsFrom(pixelOf(thing.position))});
        }
    }
    return survey;
}

int Distances::Survey::stepsFrom(Tile tile, const Goal& goal) {
    const int count = ways.stepsAt(goal.steps, tile);
    return count != Walkways::unreachable ? count : noWay;
}

int Distances::Survey::shortest(Tile from, unsigned untaken, int needed) {
    if (needed <= 0) {
        return exit ? stepsFrom(from, *exit) : noWay;
    }
    int best = noWay;
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        const unsigned rest = untaken & ~(1U << coin);
        if (rest == untaken) {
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

std::optional<int> Distances::left(const Spectacle& spectacle, const Runner& runner) {
    if (!runner.place || runner.score.finishedAt) {
        return runner.score.finishedAt ? std::optional(0) : std::nullopt;
    }
    Survey& maze = survey(spectacle, runner.place->maze);
    unsigned untaken = 0;
    for (std::size_t coin = 0; coin < maze.coins.size(); ++coin) {
        const auto prop = std::ranges::lower_bound(spectacle.props, maze.coins[coin].id, {},
                                                   [](const Prop& each) { return each.thing.id; });
        untaken |= prop != spectacle.props.end() && !prop->taken(runner.seat) ? 1U << coin : 0;
    }
    const int needed = spectacle.stage.quota - runner.score.coins;
    if (needed > std::popcount(untaken)) {
        return std::nullopt;
    }

    const int best = maze.shortest(tileOf(runner.place->position), untaken, needed);
    return best < noWay ? std::optional(best) : std::nullopt;
}

} // namespace mazerace::client
