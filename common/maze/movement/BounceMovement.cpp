#include "common/maze/movement/BounceMovement.hpp"

#include <algorithm>

namespace mazerace {
namespace {

constexpr int feelerPixels = 8; ///< How far beyond the body a wall counts. Nearer, the pixels' steps would show.
constexpr int normalLength = 1 << 14;

/// A slower touch does not bounce, so that a body which is pressed against a wall glides and does not chatter.
constexpr int gentlestBounce = pixelUnits * velocityScale / 4;

class Flier {
public:
    Flier(const Airspace& space, const CollisionDisc& body, Vec from, Vec velocity, int bouncePercent)
        : m_space(space), m_body(body), m_bouncePercent(bouncePercent), m_flight{from, velocity} {}

    Flight run() {
        const int strides = length(m_flight.velocity) / velocityScale / (pixelUnits - 2) + 1;
        for (int done = 0; done < strides; ++done) {
            const auto stride = [&] {
                const Vec whole = m_flight.velocity / velocityScale;
                return whole * (done + 1) / strides - whole * done / strides;
            };
            if (!moveBy(stride())) {
                const Vec normal = normalAt(pixelOf(m_flight.position));
                reflect(normal);
                graze(stride(), normal);
            }
        }
        return m_flight;
    }

private:
    bool moveBy(Vec step) {
        const Pixel next = pixelOf(m_flight.position + step);
        const bool free = next == pixelOf(m_flight.position) || m_space.fits(m_body, next);
        m_flight.position = free ? m_flight.position + step : m_flight.position;
        return free;
    }

    /// Away from the solid pixels around, of which the nearer weigh more.
    Vec normalAt(Pixel centre) const {
        const int reach = m_body.radius() + feelerPixels;
        const auto barredWithin = [&](Pixel pixel, int range) {
            return std::ranges::any_of(
                m_space.barriers, [&](const Barrier& bars) { return within(bars.nearestTo(pixel), pixel, range); });
        };
        const bool nearBarrier = barredWithin(centre, reach); // Seldom, which saves asking for each pixel.
        Vec away;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Pixel pixel = centre + Pixel{x, y};
                const int weight = reach * reach - x * x - y * y;
                if (weight > 0 && (m_space.mask.solid(pixel) || (nearBarrier && barredWithin(pixel, 0)))) {
                    away = away - Vec{x, y} * weight;
                }
            }
        }
        return withLength(away, normalLength);
    }

    void reflect(Vec normal) {
        const Vec before = m_flight.velocity;
        const auto into = static_cast<int>(-dot(before, normal) / normalLength);
        if (into <= 0) {
            return;
        }
        const int back = into >= gentlestBounce ? into * m_bouncePercent / 100 : 0;
        Vec& velocity = m_flight.velocity;
        velocity = before + withLength(normal, into + back);
        while (lengthSquared(velocity) > lengthSquared(before)) { // Only by rounding.
            velocity = velocity - Vec{sign(velocity.x), sign(velocity.y)};
        }
        if (into > m_flight.impact) {
            m_flight.impact = into;
            m_flight.toWall = Vec{} - normal;
        }
    }

    /// A course along a slope can still catch on one of its pixels, so the body is lifted over that.
    void graze(Vec step, Vec normal) {
        constexpr int liftStep = pixelUnits / 4;
        for (int lift = 0; lift <= pixelUnits * 3 / 2; lift += liftStep) {
            if (moveBy(step + withLength(normal, lift))) {
                return;
            }
        }
        // In a cleft, what is left is one axis or neither.
        m_flight.velocity.x = moveBy({step.x, 0}) ? m_flight.velocity.x : 0;
        m_flight.velocity.y = moveBy({0, step.y}) ? m_flight.velocity.y : 0;
    }

    const Airspace& m_space;
    const CollisionDisc& m_body;
    int m_bouncePercent;
    Flight m_flight;
};

} // namespace

Pixel Barrier::nearestTo(Pixel pixel) const {
    return {std::clamp(pixel.x, first.x, last.x), std::clamp(pixel.y, first.y, last.y)};
}

void fillIn(PixelMask& mask, const Barrier& barrier) {
    const Pixel span = barrier.last - barrier.first;
    forEachTile({span.x + 1, span.y + 1}, [&](Tile offset) {
        if (const Pixel pixel = barrier.first + Pixel{offset.x, offset.y}; mask.contains(tileOf(pixel))) {
            mask.set(pixel, true);
        }
    });
}

bool Airspace::fits(const CollisionDisc& body, Pixel centre) const {
    const int rim = body.radius() * (body.radius() + 1);
    return body.fits(mask, centre) && std::ranges::all_of(barriers, [&](const Barrier& barrier) {
               return lengthSquared(barrier.nearestTo(centre) - centre) > rim;
           });
}

Flight fly(const Airspace& space, const CollisionDisc& body, Vec from, Vec velocity, int bouncePercent) {
    return Flier(space, body, from, velocity, bouncePercent).run();
}

} // namespace mazerace
