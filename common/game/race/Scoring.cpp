#include "common/game/race/Scoring.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/game/race/RaceRules.hpp"

#include <fmt/core.h>

#include <limits>
#include <map>
#include <tuple>

namespace mazerace::race {
namespace {

/// Lower is better, compared from the left.
using Rank = std::tuple<int, int, int>;
using Ranks = std::map<Seat, Rank>;

constexpr int last = std::numeric_limits<int>::max();

int placeOf(const Ranks& ranks, Seat seat) {
    const Rank& own = ranks.at(seat);
    return 1 + static_cast<int>(std::ranges::count_if(ranks, [&](const auto& other) { return other.second < own; }));
}

Ranks floorRanks(const World& world) {
    const auto stepsLeft = [&](const Transform& racer) {
        return world.indexes.at(static_cast<std::size_t>(racer.maze))->stepsToExit(racer.position).value_or(last);
    };

    Ranks ranks;
    for (const auto& [seat, score] : world.scores) {
        const Transform* racer = world.transforms.find(seat);
        if (score.finishedAt) {
            ranks[seat] = {*score.finishedAt, 0, 0};
        } else {
            ranks[seat] = {last, -score.coins, racer != nullptr ? stepsLeft(*racer) : last};
        }
    }
    return ranks;
}

template <typename PlaceOf>
std::vector<Standing> standings(const World& world, const PlaceOf& place) {
    std::vector<Standing> rows;
    for (const auto& [seat, score] : world.scores) {
        const Tally& tally = world.tallies.at(seat);
        rows.push_back({seat, place(seat), score.points, tally.floorsFinished, score.coins, tally.floorPoints});
        if (score.finishedAt) {
            rows.back().finishTicks = *score.finishedAt - world.stage.startsAt;
            rows.back().wonGame = world.stage.isLastFloor();
        }
    }
    std::ranges::sort(rows, {}, [](const Standing& row) { return std::pair(row.place, row.seat); });
    return rows;
}

} // namespace

void scoreFloor(World& world) {
    const Ranks ranks = floorRanks(world);
    for (auto& [seat, score] : world.scores) {
        Tally& tally = world.tallies.at(seat);
        tally.floorPlace = placeOf(ranks, seat);
        tally.placeSum += tally.floorPlace;
        tally.floorPoints = 0;
        if (score.finishedAt) {
            const std::size_t row = std::min(static_cast<std::size_t>(tally.floorPlace), placePoints.size()) - 1;
            tally.floorPoints = placePoints[row] + std::min(score.coins - world.stage.quota, mostBonusPoints);
            score.points += tally.floorPoints;
            ++tally.floorsFinished;
        }
    }
}

std::vector<Standing> floorStandings(const World& world) {
    return standings(world, [&](Seat seat) { return world.tallies.at(seat).floorPlace; });
}

std::vector<Standing> matchStandings(const World& world) {
    Ranks ranks;
    for (const auto& [seat, tally] : world.tallies) {
        ranks[seat] = {-world.scores.at(seat).points, -tally.floorsFinished, tally.placeSum};
    }
    return standings(world, [&](Seat seat) { return placeOf(ranks, seat); });
}

std::vector<SeatFeat> feats(const World& world) {
    const MatchOptions& options = world.options;
    std::vector<SeatFeat> feats;
    if (options.map || options.generator || options.mazeCells || options.loopsPerMille ||
        !options.generatorSettings.empty()) {
        return feats;
    }
    for (const auto& [seat, score] : world.scores) {
        if (!world.over && score.finishedAt) {
            feats.push_back({seat,
                             {fmt::format("fastest floor {}", world.stage.floor), Feat::Unit::Ticks,
                              *score.finishedAt - world.stage.startsAt}});
            if (options.floors == 0 && !options.timeLimitSeconds) {
                feats.push_back({seat, {"deepest floor", Feat::Unit::Floors, world.stage.floor}});
            }
        } else if (world.over && options.floors > 1 && !options.timeLimitSeconds && score.points > 0) {
            feats.push_back(
                {seat, {fmt::format("most points in {} floors", options.floors), Feat::Unit::Points, score.points}});
        }
    }
    return feats;
}

} // namespace mazerace::race
