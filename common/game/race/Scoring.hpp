#pragma once

#include "common/game/Mode.hpp"

namespace mazerace::race {

/// Gives each racer a place on the floor that has just ended, and the points for it.
void scoreFloor(World& world);

std::vector<Standing> floorStandings(const World& world);

/// By points, then by floors finished, then by the places taken on each floor.
std::vector<Standing> matchStandings(const World& world);

/// None if the options have changed the mazes, since they could not be compared.
std::vector<SeatFeat> feats(const World& world);

} // namespace mazerace::race
