// What is worked out once about a maze and its fixed objects, so that a tick need not search them.
#pragma once

#include "common/game/View.hpp"
#include "common/maze/StepField.hpp"

namespace mazerace {

class MazeIndex {
public:
    /// The world must have its tuning, this maze, and all of its objects.
    MazeIndex(const World& world, int maze);

    std::optional<int> stepsToExit(Vec from) const { return m_toExit.stepsFrom(pixelOf(from)); }

    /// False where a racer is too far from every object of this kind to touch one. For the kinds of the race.
    bool isNear(Thing::Kind kind, Vec position) const { return (m_kindsNear[tileOf(position)] & bitOf(kind)) != 0; }

    void prefetch(Vec position) const { prefetchObject(m_kindsNear[tileOf(position)]); }

private:
    static constexpr std::uint8_t bitOf(Thing::Kind kind) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind));
    }

    StepField m_toExit;
    Grid<std::uint8_t> m_kindsNear;
};

} // namespace mazerace
