// A few voices for endless sounds, each of which swells while it is asked for, and then dies away.
#pragma once

#include "client/audio/AudioListener.hpp"

namespace mazerace::client {

class LoopFader {
public:
    static constexpr std::size_t voices = 6;

    /// A loop keeps its voice for as long as it is heard. A free voice has no gain.
    using Loops = std::array<Sound, voices>;

    /// Call it for every frame. It moves towards the loudest of those that are wanted.
    Loops fade(std::vector<SoundLoop> wanted, float elapsedSeconds);

private:
    std::vector<SoundLoop> m_voices{voices, {.sound = {.gain = 0}}};
};

} // namespace mazerace::client
