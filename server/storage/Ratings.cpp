#include "server/storage/Ratings.hpp"

#include "common/base/Geometry.hpp"

#include <cmath>

namespace mazerace::storage {
namespace {

constexpr int newcomerMatches = 10;
constexpr double newcomerWeight = 64;
constexpr double settledWeight = 32;
constexpr double tenfoldOdds = 400; ///< A lead of this much means ten wins for each loss.

} // namespace

std::vector<double> ratingChanges(std::span<const Contender> contenders) {
    std::vector<double> changes;
    for (const Contender& own : contenders) {
        double surprise = 0;
        // The game against oneself is an expected draw, and adds nothing.
        for (const Contender& rival : contenders) {
            const double expected = 1 / (1 + std::pow(10, (rival.rating - own.rating) / tenfoldOdds));
            surprise += (1 + sign(rival.place - own.place)) / 2.0 - expected;
        }
        const double weight = own.matches < newcomerMatches ? newcomerWeight : settledWeight;
        changes.push_back(weight * surprise / static_cast<double>(contenders.size() - 1));
    }
    return changes;
}

} // namespace mazerace::storage
