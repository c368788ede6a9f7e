// The daily maze's medals: the times of the easy, normal and expert bots, each of which runs it alone.
#pragma once

#include "common/sim/mode/Daily.hpp"

namespace mazerace::server {

/// The quickest is gold, whichever bot ran it, and each medal allows at least a second more than the one above.
Medals inMedalOrder(Medals times);

/// A floor that a bot does not finish counts as its time limit. This plays three matches, so it is slow.
Medals medalsOf(const std::string& date);

} // namespace mazerace::server
