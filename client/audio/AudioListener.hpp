// Whoever hears one frame of a floor: a player, from a place in the maze, or the audience, who hear all of it from no
// direction. Rows and sources play through it, so that one path serves both.
#pragma once

#include "client/audio/Sound.hpp"
#include "client/core/watch/SpectatorScene.hpp"

namespace mazerace::client {

inline float pixelsApart(Spot a, Spot b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// An endless sound, which fades out once it is no longer asked for.
struct SoundLoop {
    int id = 0;
    Sound sound;
    float idlePitch = 1; ///< It sinks to this as it fades.
};

struct AudioListener {
    static constexpr float audienceGain = 0.7F;

    const Scene* scene = nullptr; ///< A player has this, and the audience the next.
    const SpectatorScene* spectatorScene = nullptr;
    std::vector<SceneEvent> events;
    float elapsedSeconds = 0;
    /// The same, but 0 unless the race is running for this listener. What repeats goes by it, so a pause is silent.
    float playedSeconds = 0;

    std::string_view tune;
    std::vector<Sound> direct; ///< Those that no crowd can keep out.
    std::vector<Sound> limited;
    std::vector<SoundLoop> loops;

    const Stage& stage() const { return (scene != nullptr ? scene->view : spectatorScene->view).stage; }
    int coinsOf(Seat seat) const;
    /// A player knows only of the maze that they are in.
    const std::vector<SceneThing>& things(int maze) const;
    const KnownMaze* walls(int maze) const;

    /// As it is, and once in a frame: two of one sound at one instant are only that sound, twice as loud.
    void play(const Sound& sound);
    /// Walls are no obstacle, since the server tells only of what is in sight, or very nearly.
    void playAt(Sound sound, Spot place);

    /// For a player, like the next. It goes by direction more than by distance, since the nearest threat is the one
    /// whose side matters most.
    float panTowards(Spot place) const;
    /// Empty beyond the torch or behind a wall: the ear is told no more than the eye, though the scene holds more.
    std::optional<Sound> inLight(Sound sound, Spot place) const;
};

} // namespace mazerace::client
