// The sounds that come from a place in the maze: footsteps, spikes and the wrecks of ships.
//
// The ear is told no more than the eye. A thing is heard only within the torch's radius and with no wall in the way,
// though the scene holds more than that.
#pragma once

#include "client/audio/Sounds.hpp"
#include "client/core/Scene.hpp"

#include <map>
#include <random>
#include <set>

namespace mazerace::client {

inline float apart(Spot a, Spot b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// Empty if the place is in the dark.
std::optional<Play> heardFrom(Spot place, Effect effect, const Scene& scene);

class Surroundings {
public:
    /// Adds what has been heard since the scene before.
    void listen(const Scene& scene, std::vector<Play>& plays);

private:
    struct Walk {
        Spot feet;
        float toNextStep = 0; ///< Pixels.
    };

    void hearSteps(const Scene& scene, std::vector<Play>& plays);
    void hearSpikes(const Scene& scene, std::vector<Play>& plays);
    void hearWrecks(const Scene& scene, std::vector<Play>& plays);
    Play varied(Play step);

    int m_mazeIndex = 0;
    std::map<int, Walk> m_walks;   ///< By livery.
    std::map<int, float> m_spikes; ///< How far each was raised, by id.
    std::set<int> m_flying;        ///< The liveries of the rivals whose ships were whole.
    std::size_t m_lastStep = 0;
    std::minstd_rand m_variety;
};

} // namespace mazerace::client
