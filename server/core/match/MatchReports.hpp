// How the racers of a match stand, in the forms that others are shown.
#pragma once

#include "server/core/ServerStatus.hpp"
#include "server/core/match/MatchSeats.hpp"

namespace mazerace::server {

protocol::Scoreboard scoreboardOf(const World& world, const MatchSeats& seats);

/// Those who have not left, best first.
std::vector<ServerStatus::Racer> racerStatusOf(const World& world, const MatchSeats& seats);

/// The view that Mode::merits() needs.
View outcomeOf(const World& world);

} // namespace mazerace::server
