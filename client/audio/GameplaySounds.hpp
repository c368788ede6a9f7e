// Plays a mode's rows and sources, and the clocks, through one floor. Clocks and predictions can step back, so it
// remembers what has been heard, and nothing plays twice for that.
#pragma once

#include "client/audio/LoopFader.hpp"
#include "client/audio/ModeSounds.hpp"
#include "client/audio/VoiceLimiter.hpp"
#include "client/core/ClientFrame.hpp"

#include <map>

namespace mazerace::client {

/// What is to be heard in one frame.
struct AudioFrame {
    static constexpr std::string_view titleTune = "title";

    std::vector<Sound> plays;           ///< To start now.
    std::vector<std::string_view> held; ///< The held sounds that may go on.
    LoopFader::Loops loops;
    std::string_view tune = titleTune;
    float musicLevel = 1; ///< Lower under a jingle.
};

class GameplaySounds {
public:
    static constexpr Sound countdown{"countdown"};
    static constexpr Sound go{"go"};
    static constexpr Sound hurry{"hurry"};
    static constexpr Sound timeUp = Sound::jingle("time-up");

    explicit GameplaySounds(const ModeSounds& mode) : m_mode(&mode), m_sources(mode.sources) {}

    /// The frame has a scene or a showing. It gives the loops that are wanted.
    std::vector<SoundLoop> update(const ClientFrame& frame, float elapsedSeconds, AudioFrame& audio);

private:
    void playEvents(const std::vector<SceneEvent>& events, AudioListener& listener,
                    const std::function<bool(EventKind)>& isHeard) const;
    void playEvent(const SceneEvent& shown, AudioListener& listener) const;
    void playThings(AudioListener& player);
    void playStates(AudioListener& player, AudioFrame& audio);
    std::vector<Sound> followClocks(const ClientFrame& frame);

    const ModeSounds* m_mode;
    std::vector<SoundSource> m_sources;
    VoiceLimiter m_limiter;

    std::optional<Scene::Phase> m_furthest; ///< Empty until the first frame is over.
    float m_secondsLeft = 0;
    int m_countedFrom = 4; ///< The next tick is for a second below this.
    int m_hurriedFrom = 11;
    bool m_resultsHeard = false;
    std::map<std::pair<const ThingSound*, EntityId>, float> m_thingWaits; ///< Seconds until each may play again.
    std::map<const StateSound*, std::optional<float>> m_sinceStates;      ///< Seconds since each last held.
};

} // namespace mazerace::client
