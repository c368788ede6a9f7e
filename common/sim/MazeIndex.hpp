// What is worked out once about a maze and its fixed objects, so that a tick need not search them.
#pragma once

#include "common/maze/search/DistanceField.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace {

class MazeIndex {
public:
    /// The props are the whole floor's, and there must be an exit among this maze's.
    MazeIndex(const World& world, int maze, const std::vector<Prop>& props);

    std::optional<int> stepsToExit(Vec from) const { return m_toExit.stepsFrom(pixelOf(from)); }

    /// False where a racer is too far from every object of this kind that the floor began with to touch one.
    bool isNear(ThingKind kind, Vec position) const { return (m_kindsNear[tileOf(position)] & bitOf(kind)) != 0; }

    void prefetch(Vec position) const { prefetchObject(m_kindsNear[tileOf(position)]); }

private:
    static constexpr std::uint8_t bitOf(ThingKind kind) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind % 8));
    }

    DistanceField m_toExit;
    Grid<std::uint8_t> m_kindsNear;
};

/// Once the world has its mazes and all of its things.
void indexMazes(World& world);

} // namespace mazerace
