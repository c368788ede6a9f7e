// All that a player can say to the game in one tick.
#pragma once

#include "common/sim/entities/Fields.hpp"

#include <algorithm>

namespace mazerace {

/// A player's place in a match, from 0.
using Seat = int;
/// A bit for each seat.
using SeatSet = std::uint64_t;

constexpr SeatSet seatBit(Seat seat) {
    return SeatSet{1} << seat;
}
constexpr bool includes(SeatSet seats, Seat seat) {
    return (seats & seatBit(seat)) != 0;
}

/// Something to do once, on the tick at which it differs from the order before. So a client may hold it for a few
/// ticks, in case one comes late.
struct Order {
    /// 0 is none. Features give the others their meanings.
    using Verb = std::uint8_t;
    static constexpr Verb lastVerb = 7;
    static constexpr int slotCount = 6;

    Verb verb = 0;
    std::uint8_t slot = 0;

    /// In its place among the bits of Hands. A verb from a later release is passed over.
    constexpr int code() const { return verb << 17 | (slot & 7) << 21; }
    static constexpr Order from(int code) {
        const Order order{static_cast<Verb>(code >> 17 & 15), static_cast<std::uint8_t>(code >> 21 & 7)};
        return order.verb <= lastVerb ? order : Order{};
    }

    void fields(FieldVisitor& visit) {
        visit({"verb", {0, lastVerb}}, verb);
        visit({"slot", {0, 7}}, slot);
    }
    friend constexpr bool operator==(Order, Order) = default;
};

namespace verb {
constexpr Order::Verb use = 1; ///< The item that is held, or the one in a slot.
} // namespace verb

/// What a player does besides moving. A mode uses as much of it as it needs.
struct Hands {
    bool fire = false;
    std::uint8_t aim = 0; ///< An Angle. It counts only while firing.
    std::uint8_t lag = 0; ///< How many ticks before this input's the player saw what is not predicted.
    Order order;

    /// As messages and replays have it. All of it is 0 for idle hands.
    constexpr std::uint32_t code() const {
        return (fire ? 1U : 0U) | unsigned{aim} << 1U | unsigned{lag} << 9U | static_cast<unsigned>(order.code());
    }

    /// What a later release may have added is passed over.
    static constexpr Hands from(std::uint32_t code) {
        return {(code & 1U) != 0, static_cast<std::uint8_t>(code >> 1U), static_cast<std::uint8_t>(code >> 9U),
                Order::from(static_cast<int>(code & 0xffffffU))};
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
