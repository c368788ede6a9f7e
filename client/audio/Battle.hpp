// What a player hears of a fight: the incidents from their places, the own body, and what lurks out of sight.
// A scene with no fighting in it is silent.
#pragma once

#include "client/audio/Lurkers.hpp"
#include "client/audio/Throng.hpp"
#include "client/core/Witness.hpp"

#include <span>

namespace mazerace::client {

class Battle {
public:
    /// Call it for every frame of one floor.
    void listen(const Scene& scene, float elapsedSeconds, std::vector<Play>& plays);

    /// The part of listen() that follows the witness.
    void hear(std::span<const Incident> incidents, const Scene& scene, float elapsedSeconds, std::vector<Play>& plays);

private:
    void hearBody(const SceneFighter& fighter, float playedSeconds, std::vector<Play>& plays);

    Witness m_witness;

    /// Enough places for as many warnings as are allowed of every kind of enemy at once.
    Throng m_throng{{.warnings = Throng::mostAlike * static_cast<int>(bestiary.size()), .blows = 4, .details = 3}};
    Lurkers m_lurkers;
    float m_secondsLeft = 0;
    float m_untilHeartbeat = 0;
    float m_outOfWebSeconds = 1;
};

} // namespace mazerace::client
