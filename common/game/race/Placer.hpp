// Hands out the free places of a maze in a random order, spread over it.
#pragma once

#include "common/base/Random.hpp"
#include "common/game/race/RaceRules.hpp"
#include "common/maze/Walkways.hpp"

#include <functional>

namespace mazerace::race {

class Placer {
public:
    /// The places must be in a random order, and the body must fit at each. Those that are out of reach from the
    /// start, or close to it, are left out.
    Placer(Walkways& ways, Pixel start, std::vector<Pixel> places);

    /// In a dead end if one is at the right distance, so that nobody runs into an open exit by accident.
    Pixel placeExit(ExitDistance percent);

    /// Keeps them `spacing` tiles apart, or as far apart as the room left allows.
    std::vector<Pixel> scatter(int count, int spacing);
    std::vector<Pixel> scatterInCorridors(int count, int spacing);

private:
    using Suits = std::function<bool(Pixel)>;

    int stepsTo(Pixel place) { return m_ways->stepsAt(m_steps, place); }
    std::optional<Pixel> take(const Suits& suits);
    std::vector<Pixel> scatter(int count, int spacing, const Suits& suits);

    Walkways* m_ways;
    Walkways::Steps m_steps;
    std::vector<Pixel> m_free;
};

} // namespace mazerace::race
