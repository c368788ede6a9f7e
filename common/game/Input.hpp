// All that a player can say to the game in one tick.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/Time.hpp"

#include <algorithm>
#include <tuple>

namespace mazerace {

/// A player's place in a match, from 0.
using Seat = int;
constexpr int maxSeats = 64;

/// Something to do with the inventory or the ship. It is carried out once, on the tick at which it differs from the
/// order before, so a client may hold it for a few ticks in case one comes late.
struct Order {
    /// These values travel on the wire.
    enum class Verb : std::uint8_t { None, Use, Drop, NextWeapon, Heal, MakeAmmo, Upgrade, Respawn };

    Verb verb = Verb::None;
    std::uint8_t slot = 0; ///< For Use and Drop, from 0.

    static auto fields(auto& self) { return std::tie(self.verb, self.slot); }
    friend constexpr bool operator==(Order, Order) = default;
};

constexpr Order::Verb lastOf(Order::Verb /*any*/) {
    return Order::Verb::Respawn;
}

/// What an armed player does besides moving.
struct Hands {
    bool fire = false;
    std::uint8_t aim = 0; ///< An Angle. It counts only while firing.
    std::uint8_t lag = 0; ///< How many ticks before this input's the player saw the enemies where they were.
    Order order;

    /// As messages and replays have it. All of it is 0 for idle hands.
    constexpr std::uint32_t code() const {
        return (fire ? 1U : 0U) | unsigned{aim} << 1U | unsigned{lag} << 9U | static_cast<unsigned>(order.verb) << 17U |
               (order.slot & 7U) << 21U;
    }

    /// What a later release may have added is passed over.
    static constexpr Hands from(std::uint32_t code) {
        const auto verb = static_cast<Order::Verb>(code >> 17U & 15U);
        const Order order{verb, static_cast<std::uint8_t>(code >> 21U & 7U)};
        return {(code & 1U) != 0, static_cast<std::uint8_t>(code >> 1U), static_cast<std::uint8_t>(code >> 9U),
                verb <= lastOf(verb) ? order : Order{}};
    }

    static constexpr std::uint8_t lagOf(Tick ticks) { return static_cast<std::uint8_t>(std::clamp(ticks, 1, 255)); }

    friend constexpr bool operator==(Hands, Hands) = default;
};

/// A direction, like a stick's. Any length of `fullTilt` or more is full speed, so there is nothing to exaggerate.
struct Input {
    static constexpr int fullTilt = 127;

    std::int8_t x = 0;
    std::int8_t y = 0;
    Hands hands;

    static constexpr Input clamped(int x, int y) {
        return {static_cast<std::int8_t>(std::clamp(x, -fullTilt, fullTilt)),
                static_cast<std::int8_t>(std::clamp(y, -fullTilt, fullTilt))};
    }

    /// As from the arrow keys: only the signs count.
    static constexpr Input keys(int x, int y) { return clamped(sign(x) * fullTilt, sign(y) * fullTilt); }

    /// No direction, whatever the hands do.
    constexpr bool neutral() const { return x == 0 && y == 0; }

    /// Nothing that a person did. A client fills in the lag by itself.
    constexpr bool idle() const { return neutral() && !hands.fire && hands.order == Order{}; }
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
