// Each rival in sight adds to every snapshot, so a racer in a crowd gets half as many snapshots. The server goes by
// this to send them, and the client to know how far in the past it must draw.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace::protocol {

constexpr int crowdRivals = 13; ///< The fewest that make a crowd.
constexpr Tick crowdSnapshotTicks = 6;

/// With the wisps of those who have finished.
inline int rivalsIn(const View& view) {
    return static_cast<int>(std::ranges::lower_bound(view.things, maxSeats, {}, &Thing::id) - view.things.begin());
}

} // namespace mazerace::protocol
