// Elo, for a race of many: each racer has played a game against each other one, and the games share one match's weight.
#pragma once

#include <span>
#include <vector>

namespace mazerace::storage {

constexpr double firstRating = 1000;

struct Contender {
    double rating = firstRating;
    int matches = 0; ///< Rated ones, before this. A newcomer's rating moves faster.
    int place = 1;
};

/// By how much each one's rating changes. There must be at least two.
std::vector<double> ratingChanges(std::span<const Contender> contenders);

} // namespace mazerace::storage
