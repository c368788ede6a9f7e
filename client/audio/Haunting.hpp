// What a player hears of Haunt besides its incidents: dots and lives, the length of a fright, and ghosts that are near.
#pragma once

#include "client/audio/Sounds.hpp"
#include "client/core/Scene.hpp"

#include <map>

namespace mazerace::client {

/// For a player with so many dots. They follow each other too fast to bear one note, so they go up and down a phrase.
Play voiceOfDot(int eaten);

class Haunting {
public:
    void listen(const Scene& scene, std::vector<Play>& plays);

private:
    void hearFright(float secondsLeft, std::vector<Play>& plays);
    void hearGhosts(const Scene& scene, float playedSeconds, std::vector<Play>& plays);

    std::optional<SceneHaunt::State> m_state;
    std::optional<float> m_secondsLeft;
    int m_frightBeats = 0;            ///< The fewest that have been left of this fright.
    std::map<int, float> m_untilCall; ///< Seconds, by a ghost's id.
};

} // namespace mazerace::client
