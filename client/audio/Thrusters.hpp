// The ships' thrusters: a few endless loops, each of which swells and dies with one ship's thrust.
#pragma once

#include "client/audio/Sounds.hpp"
#include "client/core/watch/Showing.hpp"

namespace mazerace::client {

class Thrusters {
public:
    static constexpr std::size_t most = 6;

    /// A ship keeps its place for as long as it is heard. A place with no ship has no gain.
    using Loops = std::array<Play, most>;

    /// The own ship in full, and the nearest rivals from their places. A scene whose clock stands still is silent.
    void listen(const Scene& scene);

    /// The leading ships, from no direction.
    void listen(const Showing& showing);

    /// Call it for every frame. It moves towards what has been listened to since the last, and so towards silence if
    /// nothing has.
    Loops fade(float elapsedSeconds);

private:
    struct Thrust {
        int livery = 0;
        Play play{.effect = Effect::Thruster, .gain = 0};
    };

    void want(const SceneRacer& racer, const ModeTraits& traits, Play play);

    std::vector<Thrust> m_wanted;
    std::array<Thrust, most> m_sounding;
    float m_secondsLeft = 0;
};

} // namespace mazerace::client
