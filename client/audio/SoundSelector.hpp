// Decides what is heard in each frame, from the rows of the registered modes. It touches no device, file or clock.
#pragma once

#include "client/audio/GameplaySounds.hpp"

#include <set>

namespace mazerace::client {

/// By MenuSound.
constexpr auto menuSounds = std::to_array<Sound>(
    {{"menu-move"}, {"menu-accept"}, {"menu-back"}, {"menu-error"}, {"menu-chat"}, {"menu-joined"}});

/// All that can be played, some of them more than once.
std::vector<Sound> declaredSounds();
std::set<std::string_view> declaredTunes();

class SoundSelector {
public:
    /// `frame` is null in the title menus.
    AudioFrame update(const ClientFrame* frame, float elapsedSeconds);

private:
    std::optional<GameplaySounds> m_floor;
    std::pair<bool, int> m_floorKey; ///< Whether it is played, and then its serial, or else its cut.
    LoopFader m_loops;
    bool m_onPodium = false;
    float m_duckSeconds = 0;
};

} // namespace mazerace::client
