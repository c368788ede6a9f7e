// All that a mode says about its sound. These are plain rows, which any of a module's files can add to.
#pragma once

#include "client/audio/AudioListener.hpp"

#include <functional>

namespace mazerace::client {

/// Of the rows that match an event the last one counts, so a mode can replace a feature's.
struct EventSound {
    EventKind kind = 0;
    Sound own;      ///< For its racer, in full.
    Sound others;   ///< For any other player: from its place, or in full if everyone is told of it.
    Sound audience; ///< From no direction.
    /// For what a row cannot say, such as a pitch that follows the score. It may play more.
    void (*adjust)(Sound&, const SceneEvent&, AudioListener&) = nullptr;
    std::optional<int> amount;        ///< If set, it matches only events with this amount,
    std::optional<ThingKind> subject; ///< or about this kind of thing.
    std::vector<Sound> extras;        ///< What only `adjust` plays, so that their files are checked at the start.
};

/// A player hears it from each thing of that kind that is in the light.
struct ThingSound {
    ThingKind kind = 0;
    Sound sound;
    bool (*when)(const Thing&, const View&) = nullptr; ///< It plays as this becomes true,
    float everySeconds = 1;                            ///< or else again and again.
};

/// A player hears it on coming into a state.
struct StateSound {
    Sound sound;
    bool (*when)(const Scene&) = nullptr;
    float restSeconds = 0; ///< How long the state must have been over, for one at whose edge a prediction can waver.
};

/// For sound that has a memory. Each floor gets a fresh copy, which is called in every frame.
struct SoundSource {
    std::function<void(AudioListener&)> update;
    std::vector<Sound> sounds; ///< All that it may play, so that their files are checked at the start,
    std::string_view tune;     ///< and likewise.
};

struct ModeSounds {
    std::vector<EventSound> events;
    std::vector<ThingSound> things;
    std::vector<StateSound> states;
    std::vector<SoundSource> sources;

    /// In assets/music, by theme.
    std::vector<std::string_view> tunes{"crypt",  "ruin",  "crystal", "ice",     "ember",
                                        "temple", "geode", "deep",    "pyramid", "manor"};
    Sound floorResults = Sound::jingle("lights");
    Sound matchResults = Sound::fanfare("podium");
    std::vector<std::pair<std::string_view, Sound>> endings; ///< In place of that, by the name of the own ending.

    /// With the rows, sources and endings of a feature, or of one of a mode's files, after its own.
    ModeSounds& add(const ModeSounds& part) {
        events.insert(events.end(), part.events.begin(), part.events.end());
        things.insert(things.end(), part.things.begin(), part.things.end());
        states.insert(states.end(), part.states.begin(), part.states.end());
        sources.insert(sources.end(), part.sources.begin(), part.sources.end());
        endings.insert(endings.end(), part.endings.begin(), part.endings.end());
        return *this;
    }
};

} // namespace mazerace::client
