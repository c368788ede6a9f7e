// Elo, for a race of many: each racer has played a game against each other one, and the games share one match's weight.
#pragma once

#include "common/replay/MatchReport.hpp"

#include <span>

namespace mazerace::storage {

constexpr double firstRating = 1000;

struct Contender {
    double rating = firstRating;
    int matches = 0; ///< Rated ones, before this. A newcomer's rating moves faster.
    int place = 1;
    std::optional<Tick> leftAt; ///< A leaver loses to all who stayed longer, whatever the places.
};

/// Which of a match's games are rated.
enum class Games { All, LeaversLosses };

/// By how much each one's rating changes, or nothing for one with no rated game. There must be at least two.
std::vector<std::optional<double>> ratingChanges(std::span<const Contender> contenders, Games games = Games::All);

/// Who takes part in a match's ratings, best first. Someone in two seats counts once, in the better.
std::vector<const replay::ReportedPlayer*> ratedEntrants(const replay::MatchReport& report);

/// Why a match between these has no winner, and so rates only its leavers' losses. Empty if it has one.
std::string whyNoWinner(const replay::MatchReport& report, std::span<const replay::ReportedPlayer* const> rated);

} // namespace mazerace::storage
