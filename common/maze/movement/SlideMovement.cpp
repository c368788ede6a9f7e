#include "common/maze/movement/SlideMovement.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace {
namespace {

/// How far to the side a blocked body looks for a way on.
constexpr int cornerReachPixels = 4;

enum class Axis { X, Y };

constexpr Axis other(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr int part(Vec vector, Axis axis) {
    return axis == Axis::X ? vector.x : vector.y;
}

template <typename P>
constexpr P along(Axis axis, int amount) {
    return axis == Axis::X ? P{amount, 0} : P{0, amount};
}

/// Times the square root of two: a diagonal held against a wall runs along it at full speed.
constexpr int boosted(int amount) {
    return amount * 362 / 255;
}

/// Whether the smaller part of a direction is only the wobble of a thumb on a stick.
bool nearlyStraight(Vec direction) {
    return 2 * std::min(std::abs(direction.x), std::abs(direction.y)) <
           std::max(std::abs(direction.x), std::abs(direction.y));
}

class Sweep {
public:
    Sweep(const PixelMask& mask, const CollisionDisc& body, Vec from) : m_mask(mask), m_body(body), m_position(from) {}

    Vec run(Vec velocity) {
        Axis lead = std::abs(velocity.x) >= std::abs(velocity.y) ? Axis::X : Axis::Y;
        if (!nearlyStraight(velocity)) {
            veerOffCorner(velocity, lead);
        }
        const int strides = length(velocity) / (pixelUnits - 2) + 1;
        for (int done = 0; done < strides; ++done) {
            stride(velocity * (done + 1) / strides - velocity * done / strides, lead);
        }
        return m_position;
    }

private:
    bool fits(Pixel offset) const { return m_body.fits(m_mask, pixelOf(m_position) + offset); }

    /// Moves under one pixel along one axis, or as far as the wall. Returns the distance covered.
    int advance(Axis axis, int amount) {
        const Pixel crossed = pixelOf(m_position + along<Vec>(axis, amount)) - pixelOf(m_position);
        if (crossed != Pixel{} && !fits(crossed)) {
            const int fraction = part(m_position, axis) & (pixelUnits - 1);
            amount = amount > 0 ? pixelUnits - 1 - fraction : -fraction;
        }
        m_position = m_position + along<Vec>(axis, amount);
        return amount;
    }

    void stride(Vec step, Axis lead) {
        const Axis cross = other(lead);
        const auto spareAfter = [&](int moved) {
            return squareRoot(lengthSquared(step) - std::int64_t{moved} * moved);
        };

        const int ahead = advance(lead, part(step, lead));
        if (ahead != part(step, lead)) {
            const int spare = spareAfter(ahead);
            const int side = sideOfOpening(step, lead);
            advance(cross, side != 0 ? side * spare : std::clamp(boosted(part(step, cross)), -spare, spare));
        } else if (const int aside = advance(cross, part(step, cross)); aside != part(step, cross)) {
            const int spare = spareAfter(std::abs(aside) + 1);
            advance(lead, std::clamp(boosted(ahead), -spare, spare) - ahead);
            advance(cross, sign(part(step, cross))); // That may have cleared the wall, and the next tick might undo it.
        }
    }

    /// How many pixels along `sideways` the body must go before `forward` is free. Past the reach if it never is.
    int distanceToOpening(Pixel sideways, Pixel forward) const {
        for (int distance = 1; distance <= cornerReachPixels && fits(sideways * distance); ++distance) {
            if (fits(sideways * distance + forward)) {
                return distance;
            }
        }
        return cornerReachPixels + 1;
    }

    /// Which way round the obstacle ahead is nearer: -1, 1, or 0 for neither. Never against the player's input.
    int sideOfOpening(Vec step, Axis lead) const {
        const Axis cross = other(lead);
        const auto forward = along<Pixel>(lead, sign(part(step, lead)));
        const int requested = part(step, cross) < 0 ? -1 : 1;
        const int with = distanceToOpening(along<Pixel>(cross, requested), forward);
        const int against =
            nearlyStraight(step) ? distanceToOpening(along<Pixel>(cross, -requested), forward) : cornerReachPixels + 1;
        if (std::min(with, against) > cornerReachPixels) {
            return 0;
        }
        return with <= against ? requested : -requested;
    }

    /// A diagonal that meets a round corner head on is blocked on both axes, though a step to either side frees it.
    /// Turns the velocity towards the nearer side, leading with the axis that backs away.
    void veerOffCorner(Vec& velocity, Axis& lead) const {
        const Pixel right{sign(velocity.x), 0};
        const Pixel down{0, sign(velocity.y)};
        if (velocity == Vec{} || fits(right) || fits(down)) {
            return;
        }
        const int byX = distanceOffCorner(right, down);
        const int byY = distanceOffCorner(down, right);
        if (std::min(byX, byY) <= cornerReachPixels) {
            lead = byX <= byY ? Axis::Y : Axis::X;
            velocity = velocity - along<Vec>(lead, 2 * part(velocity, lead));
        }
    }

    int distanceOffCorner(Pixel kept, Pixel yielded) const {
        for (int distance = 1; distance <= cornerReachPixels; ++distance) {
            const Pixel spot = (kept - yielded) * distance;
            if (!fits(spot - kept) || !fits(spot)) {
                break;
            }
            if (fits(spot + kept)) {
                return distance;
            }
        }
        return cornerReachPixels + 1;
    }

    const PixelMask& m_mask;
    const CollisionDisc& m_body;
    Vec m_position;
};

} // namespace

Vec slide(const PixelMask& mask, const CollisionDisc& body, Vec from, Vec velocity) {
    return Sweep(mask, body, from).run(velocity);
}

} // namespace mazerace
