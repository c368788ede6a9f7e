#include "server/storage/Ratings.hpp"

#include <cmath>
#include <set>

namespace mazerace::storage {
namespace {

constexpr int newcomerMatches = 10;
constexpr double newcomerWeight = 64;
constexpr double settledWeight = 32;
constexpr double tenfoldOdds = 400; ///< A lead of this much means ten wins for each loss.

/// Lower is better.
std::pair<Tick, int> rankOf(int place, std::optional<Tick> leftAt) {
    return leftAt ? std::pair(-*leftAt, 0) : std::pair(std::numeric_limits<Tick>::min(), place);
}

} // namespace

std::vector<std::optional<double>> ratingChanges(std::span<const Contender> contenders, Games games) {
    std::vector<std::optional<double>> changes;
    for (const Contender& own : contenders) {
        const double weight = own.matches < newcomerMatches ? newcomerWeight : settledWeight;
        std::optional<double>& change = changes.emplace_back();
        // The game against oneself is an expected draw, and adds nothing.
        for (const Contender& rival : contenders) {
            const auto order = rankOf(own.place, own.leftAt) <=> rankOf(rival.place, rival.leftAt);
            if (games == Games::All || (own.leftAt && std::is_gt(order))) {
                const double score = 0.5 + (std::is_lt(order) ? 0.5 : 0) - (std::is_gt(order) ? 0.5 : 0);
                const double expected = 1 / (1 + std::pow(10, (rival.rating - own.rating) / tenfoldOdds));
                change = change.value_or(0) + weight * (score - expected) / static_cast<double>(contenders.size() - 1);
            }
        }
    }
    return changes;
}

std::vector<const replay::ReportedPlayer*> ratedEntrants(const replay::MatchReport& report) {
    std::vector<const replay::ReportedPlayer*> rated;
    for (const replay::ReportedPlayer& entrant : report.entrants) {
        if (entrant.fixedRating || (!entrant.identity.empty() && !entrant.cameLate && entrant.leftAt != 0)) {
            rated.push_back(&entrant);
        }
    }
    std::ranges::stable_sort(rated, {}, [](const auto* one) { return rankOf(one->standing.place, one->leftAt); });
    std::set<std::string> seen;
    std::erase_if(rated, [&](const auto* one) { return !one->fixedRating && !seen.insert(one->identity).second; });
    return rated;
}

std::string whyNoWinner(const replay::MatchReport& report, std::span<const replay::ReportedPlayer* const> rated) {
    if (report.ending == replay::Ending::Stopped) {
        return "it was cut short";
    }
    return std::ranges::none_of(rated, [](const auto* one) { return one->standing.points > 0; }) ? "nobody scored" : "";
}

} // namespace mazerace::storage
