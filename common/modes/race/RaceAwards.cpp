#include "common/modes/race/RaceAwards.hpp"

#include "common/features/items/Components.hpp"
#include "common/features/pickups/RouteAnalysis.hpp"

#include <fmt/core.h>

namespace mazerace::race {
namespace {

constexpr int mostTilesJudged = 128 * 128; // Every racer's every leg costs a search of its maze.

double inSeconds(Tick ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

constexpr std::array<AwardType, 5> awardTypes{{
    // Its value is the lead, negated.
    {"Closest finish", -ticksPerSecond, false, [](int lead) { return fmt::format("by {:.2f} s", inSeconds(-lead)); }},
    {"Costliest wrong turn", secondsToTicks(3), false,
     [](int cost) { return fmt::format("{:.1f} s", inSeconds(cost)); }},
    {"Most gems", 2, true, [](int gems) { return fmt::format("{} gems", gems); }},
    {"Best shot", 2, true, [](int hits) { return fmt::format("{} hits", hits); }},
    {"Best comeback", 2, false, [](int rivals) { return fmt::format("up {} places", rivals); }},
}};
constexpr const AwardType* closestFinish = &awardTypes.at(0);
constexpr const AwardType* costliestTurn = &awardTypes.at(1);
constexpr const AwardType* mostGems = &awardTypes.at(2);
constexpr const AwardType* bestShot = &awardTypes.at(3);
constexpr const AwardType* bestComeback = &awardTypes.at(4);

/// The lead over each later finisher, and how many rivals had their coins sooner and yet were beaten to the exit.
void judgeFinish(const Event& finish, const View& view, const std::map<Seat, Tick>& quotaMetAt,
                 std::vector<Merit>& merits) {
    const auto metAt = [&](Seat seat) { return quotaMetAt.contains(seat) ? quotaMetAt.at(seat) : finish.tick; };
    int passed = 0;
    for (const auto& [rival, score] : view.scores) {
        if (score.finishedAt > finish.tick) {
            merits.push_back({closestFinish, finish.seat, finish.tick - *score.finishedAt});
            passed += metAt(rival) < metAt(finish.seat) ? 1 : 0;
        }
    }
    merits.push_back({bestComeback, finish.seat, passed});
}

} // namespace

std::vector<Merit> meritsOf(const FloorRecord& record, const View& view) {
    std::vector<Merit> merits;
    std::map<Seat, Tick> quotaMetAt;
    for (const Event& event : record.milestones) {
        if (event.kind == event::quotaMet) {
            quotaMetAt[event.seat] = event.tick;
        } else if (event.kind == event::finished) {
            judgeFinish(event, view, quotaMetAt, merits);
        } else if (event.kind == event::gemTaken) {
            merits.push_back({mostGems, event.seat, 1});
        } else if (const Seat thrower = items::Hit::of(event).thrower;
                   event.kind == event::itemHit && thrower != event.seat) {
            merits.push_back({bestShot, thrower, 1});
        }
    }
    if (const Tile size = record.mazes.front().mask->size(); size.x * size.y <= mostTilesJudged) {
        for (const auto& [seat, turn] : worstTurns(record, view)) {
            merits.push_back({costliestTurn, seat, turn.cost});
        }
    }
    return merits;
}

} // namespace mazerace::race
