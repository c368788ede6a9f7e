// The state of one gamepad, in the same terms whatever its make.
#pragma once

#include "client/look/Maths.hpp"

#include <array>
#include <bitset>
#include <string_view>

namespace mazerace::client {

enum class PadMake { Other, Xbox360, Xbox, PlayStation4, PlayStation5, Switch };

/// By their names in the settings file, which are an Xbox pad's. The last two are the clicks of the sticks.
constexpr auto padButtons =
    std::to_array<std::string_view>({"a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs"});

using PadButtons = std::bitset<padButtons.size()>;

struct PadReading {
    Float2 stick; ///< From -1 to 1, rightwards and downwards, like the next two.
    Float2 cross;
    Float2 rightStick;
    PadButtons buttons;
    PadMake make = PadMake::Other;
};

} // namespace mazerace::client
