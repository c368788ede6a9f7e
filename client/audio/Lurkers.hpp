// The clue for the ear: now and then, a noise from the direction of enemies that are out of sight.
//
// Two speakers tell only left from right, so what is up the screen is pitched higher, and what is down it lower.
#pragma once

#include "client/audio/Sounds.hpp"
#include "common/features/combat/Fighter.hpp"

#include <random>
#include <vector>

namespace mazerace::client {

class Lurkers {
public:
    void listen(Noises noises, float elapsedSeconds, std::vector<Play>& plays);

private:
    void skitter(Noises noises, std::vector<Play>& plays);
    void rumble(Noises noises, std::vector<Play>& plays);

    std::array<float, Noises::directions> m_waited{}; ///< Seconds since each direction had its turn.
    float m_sinceSkitter = 0;
    float m_hesitation = 1; ///< Stretches the next gap, so that there is no beat.
    float m_untilRumble = 0;
    std::size_t m_lastSkitter = 0;
    std::minstd_rand m_variety;
};

} // namespace mazerace::client
