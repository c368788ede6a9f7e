// Something that a racer did which a record can be kept of. Modes name their own, so storage knows no mode.
#pragma once

#include "common/sim/Input.hpp"

#include <string>

namespace mazerace {

struct Feat {
    /// These values are stored, and travel on the wire. Fewer ticks are better; of the others, more.
    enum class Unit { Points = 0, Ticks = 1, Floors = 2 };

    std::string name; ///< Such as "fastest floor 3". Only feats of one name, mode and rules version are compared.
    Unit unit = Unit::Points;
    int value = 0;

    /// More is better.
    int merit() const { return unit == Unit::Ticks ? -value : value; }

    friend bool operator==(const Feat&, const Feat&) = default;
};

struct SeatFeat {
    Seat seat = 0;
    Feat feat;
};

/// "44 points", "23.45 s" or "floor 7".
std::string describeValue(const Feat& feat);

} // namespace mazerace
