#include "common/features/flight/Flying.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/modes/spelunk/SpelunkMode.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/SpelunkFixture.hpp"

#include <cmath>
#include <numbers>

namespace mazerace::test {
namespace {

constexpr int hullRadius = spelunk::tuning.bodyRadiusPixels;
constexpr CollisionDisc hull(hullRadius);
constexpr int topSpeed = spelunk::tuning.speed * velocityScale;
constexpr double degree = std::numbers::pi / 180;
constexpr Pixel middleOfField{96, 96};

Vec heading(double radians, double length) {
    return {static_cast<int>(std::cos(radians) * length), static_cast<int>(std::sin(radians) * length)};
}

double degreesBetween(Vec direction, double radians) {
    return std::abs(std::remainder(std::atan2(direction.y, direction.x) - radians, 360 * degree)) / degree;
}

Flight untilBounce(const PixelMask& mask, Vec from, Vec velocity, int bouncePercent) {
    Flight flight{from, velocity};
    for (Tick tick = 0; tick < 200 && flight.impact == 0; ++tick) {
        flight = fly({mask, {}}, hull, flight.position, flight.velocity, bouncePercent);
    }
    return flight;
}

Flight thrustFor(Tick ticks, const Airspace& space, Flight flight, Input input) {
    for (; ticks > 0; --ticks) {
        flight =
            fly(space, hull, flight.position, velocityAfter(flight.velocity, input, spelunk::mode().traits().tuning),
                spelunk::flightTuning.bouncePercent);
    }
    return flight;
}

/// Whether one of the eight keys takes it half a tile from there in a second, from a standstill.
bool canGetAway(const Airspace& space, Vec place) {
    for (Bearing bearing = 0; bearing < bearingSteps; bearing += 8) {
        const Vec keys = alongBearing(bearing, Input::fullTilt);
        if (!within(thrustFor(ticksPerSecond, space, {place}, Input::keys(keys.x, keys.y)).position, place,
                    tileUnits / 2)) {
            return true;
        }
    }
    return false;
}

/// Gives the number of bounces.
int rattle(const Airspace& space, Vec start, int thrusts, Random& random) {
    int bounces = 0;
    Flight flight{start};
    Input input;
    for (int thrust = 0; thrust < thrusts; ++thrust) {
        if (random.below(12) == 0) {
            input = Input::clamped(random.between(-127, 127), random.between(-127, 127));
            flight.velocity = withLength({input.x, input.y}, topSpeed);
        }
        const Vec before = withLength(velocityAfter(flight.velocity, input, spelunk::mode().traits().tuning), topSpeed);
        const Vec from = flight.position;
        flight = fly(space, hull, from, before, random.percent(50) ? 100 : spelunk::flightTuning.bouncePercent);
        bounces += flight.impact > 0 ? 1 : 0;
        const bool inWall =
            !discFits(space.mask, pixelOf(flight.position), hullRadius) || !space.fits(hull, pixelOf(flight.position));
        if (inWall || lengthSquared(flight.velocity) > lengthSquared(before) ||
            !within(flight.position, from, tileUnits / 2) || (flight.position == from && !canGetAway(space, from))) {
            FAIL("thrust " << thrust << " from " << from.x << ", " << from.y << " at " << before.x << ", " << before.y);
        }
    }
    return bounces;
}

} // namespace

TEST_CASE("A ship gathers speed, is no faster on a diagonal, drifts on, and comes to rest") {
    const PixelMask field = paintMask({120, 120}, [](Pixel /*pixel*/) { return false; });
    const Flight rest{centreOf(Tile{10, 10})};
    const auto speedAfter = [&](Tick ticks, Input input) {
        return length(thrustFor(ticks, {field, {}}, rest, input).velocity);
    };

    CHECK(speedAfter(1, Input::keys(1, 0)) < topSpeed / 20);
    CHECK(speedAfter(50, Input::keys(1, 0)) == topSpeed - 1);
    CHECK(std::abs(speedAfter(20, Input::keys(1, 1)) - speedAfter(20, Input::keys(1, 0))) < topSpeed / 200);
    CHECK(speedAfter(300, Input::clamped(40, 0)) < topSpeed / 2);

    const Flight flying = thrustFor(50, {field, {}}, rest, Input::keys(1, 0));
    const Flight adrift = thrustFor(secondsToTicks(6), {field, {}}, flying, {});
    CHECK(adrift.velocity == Vec{});
    CHECK(adrift.position.y == flying.position.y);
    CHECK((adrift.position.x - flying.position.x) / tileUnits == 6);
}

TEST_CASE("A ship bounces off a slope of any angle as off a mirror") {
    double worst = 0;
    for (int slope = 0; slope < 360; slope += 7) {
        const double out = slope * degree;
        const PixelMask mask = paintMask({12, 12}, [&](Pixel pixel) {
            return (pixel.x - middleOfField.x) * std::cos(out) + (pixel.y - middleOfField.y) * std::sin(out) < 0;
        });
        for (const int incidence : {-70, -45, -20, 0, 30, 60}) {
            const double from = out + incidence * degree;
            const Flight flight = untilBounce(mask, centreOf(middleOfField) + heading(from, 3 * tileUnits),
                                              heading(from, -topSpeed), 100);
            CAPTURE(slope, incidence);
            REQUIRE(length(flight.velocity) > topSpeed * 99 / 100);
            worst = std::max(worst, degreesBetween(flight.velocity, out - incidence * degree));
        }
    }
    CAPTURE(worst);
    CHECK(worst < 8); // Twice the error in the wall's angle.
}

TEST_CASE("A ship bounces off a curve by the angle at the point that it touches") {
    const bool bowl = GENERATE(false, true);
    const PixelMask mask =
        paintMask({12, 12}, [&](Pixel pixel) { return within(pixel, middleOfField, bowl ? 44 : 24) != bowl; });
    for (int way = 0; way < 360; way += 11) {
        for (const int aside : {-20, 0, 13}) {
            const Vec from = centreOf(middleOfField) + heading((way + 90) * degree, aside * pixelUnits) -
                             heading(way * degree, bowl ? 0 : 4 * tileUnits);
            const Flight flight = untilBounce(mask, from, heading(way * degree, topSpeed / 4.0), 100);
            const Vec outwards = (flight.position - centreOf(middleOfField)) * (bowl ? 1 : -1);
            CAPTURE(bowl, way, aside);
            REQUIRE(degreesBetween(flight.toWall, std::atan2(outwards.y, outwards.x)) < 5);
        }
    }
}

TEST_CASE("A bounce keeps the speed along a wall and a share of that into it, and a ship pressed on a slope glides") {
    const PixelMask floor = paintMask({12, 12}, [](Pixel pixel) { return pixel.y > 96; });
    const Flight flight = untilBounce(floor, centreOf(Pixel{30, 60}), {5000, 5000}, 60);
    CHECK(flight.velocity == Vec{5000, -3000});

    const PixelMask slope = paintMask({20, 20}, [](Pixel pixel) { return pixel.y > pixel.x + 20; });
    const Flight slid = thrustFor(ticksPerSecond, {slope, {}}, {centreOf(Pixel{30, 41})}, Input::keys(0, 1));
    CHECK(pixelOf(slid.position).x > 30 + 3 * tilePixels);
}

TEST_CASE("A million random thrusts at top speed never leave a ship in a wall or stuck, and no bounce adds energy") {
    constexpr int thrustsInEach = 10'000;
    int bounces = 0;
    for (int index = 0; index < casesOf(100); ++index) {
        CAPTURE(seed(index));
        Random random(seed(index), "thrusts");
        if (index % 4 == 3) { // Crags and clefts, which no pyramid has.
            const GeneratorOptions craggy{.given = {{"roughness", 1000}, {"chambers", 1000}}};
            const PixelMask mask = findGenerator("cavern")->generate(craggy, random).mask;
            Pixel start;
            while (!discFits(mask, start, hullRadius + 6)) {
                start = {random.below(300), random.below(300)};
            }
            bounces += rattle({mask, {}}, centreOf(start), thrustsInEach, random);
        } else {
            const SpelunkFixture sortie(1, false, seed(index));
            const Thing door = thingsOf(sortie.world, kind::door).at(static_cast<std::size_t>(index % 4));
            const Vec beside = Door::from(door).upright ? Vec{tileUnits, 0} : Vec{0, tileUnits};
            const std::vector<Barrier> doors = barriersFor(sortie.world, 0);
            bounces += rattle({sortie.world.mask(0), doors}, door.position + beside, thrustsInEach, random);
        }
    }
    CHECK(bounces > casesOf(100) * thrustsInEach / 25);
}

} // namespace mazerace::test
