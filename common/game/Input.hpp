// All that a player can say to the game in one tick.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/Time.hpp"

#include <algorithm>

namespace mazerace {

/// A player's place in a match, from 0.
using Seat = int;
constexpr int maxSeats = 64;

/// A direction, like a stick's. Any length of `fullTilt` or more is full speed, so there is nothing to exaggerate.
struct Input {
    static constexpr int fullTilt = 127;

    std::int8_t x = 0;
    std::int8_t y = 0;

    static constexpr Input clamped(int x, int y) {
        return {static_cast<std::int8_t>(std::clamp(x, -fullTilt, fullTilt)),
                static_cast<std::int8_t>(std::clamp(y, -fullTilt, fullTilt))};
    }

    /// As from the arrow keys: only the signs count.
    static constexpr Input keys(int x, int y) { return clamped(sign(x) * fullTilt, sign(y) * fullTilt); }

    constexpr bool neutral() const { return x == 0 && y == 0; }
    friend constexpr bool operator==(Input, Input) = default;
};

/// One tick's input for every seat.
class Inputs {
public:
    Input& operator[](Seat seat) { return m_inputs.at(static_cast<std::size_t>(seat)); }
    Input operator[](Seat seat) const { return m_inputs.at(static_cast<std::size_t>(seat)); }

private:
    std::array<Input, maxSeats> m_inputs{};
};

inline Vec velocityOf(Input input, int speed) {
    constexpr int precision = 256;
    const Vec tilt = Vec{input.x, input.y} * precision;
    return tilt * speed / std::max(length(tilt), Input::fullTilt * precision);
}

} // namespace mazerace
