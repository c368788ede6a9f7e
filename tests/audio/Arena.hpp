// A player in a fight, as the Director hears it.
#pragma once

#include "client/audio/Director.hpp"

#include <algorithm>

namespace mazerace::client {

using Sounded = std::vector<Effect>;
using Happened = Incident::Kind;
constexpr float fightFrameSeconds = 1 / 60.0F;

inline Sounded effectsIn(const std::vector<Play>& plays) {
    Sounded effects(plays.size());
    std::ranges::transform(plays, effects.begin(), &Play::effect);
    return effects;
}

/// A healthy fighter at (200, 200), in a level that has been going for a frame.
struct Arena {
    Arena() {
        frame.scene = Scene{.theme = 7,
                            .phase = Scene::Phase::Racing,
                            .secondsLeft = 300,
                            .self = {.feet = {200, 200}},
                            .torchRadius = 112,
                            .fighter = SceneFighter{.state = {.health = 100}, .fullHealth = 100}};
        next();
    }

    Scene& scene() { return *frame.scene; }
    SceneFighter& fighter() { return *frame.scene->fighter; }

    Sounded next() {
        scene().secondsLeft -= paused ? 0 : fightFrameSeconds;
        last = director.update(&frame, fightFrameSeconds);
        frame.cues.clear();
        return effectsIn(last.plays);
    }

    std::vector<Play> wait(int seconds) {
        std::vector<Play> heard;
        for (int index = 0; index < seconds * 60; ++index) {
            next();
            heard.insert(heard.end(), last.plays.begin(), last.plays.end());
        }
        return heard;
    }

    /// One frame with these in it, past the witness.
    std::vector<Play> tell(const std::vector<Incident>& incidents) {
        std::vector<Play> plays;
        battle.hear(incidents, scene(), fightFrameSeconds, plays);
        return plays;
    }

    Director director;
    Battle battle;
    Frame frame;
    Directions last;
    bool paused = false;
};

} // namespace mazerace::client
