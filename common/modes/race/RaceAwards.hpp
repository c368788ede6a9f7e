// What the race's podium gives awards for. They change no score, so they are no part of the rules.
#pragma once

#include "common/sim/results/Awards.hpp"
#include "common/sim/results/FloorRecord.hpp"

namespace mazerace::race {

std::vector<Merit> meritsOf(const FloorRecord& record, const View& view);

} // namespace mazerace::race
