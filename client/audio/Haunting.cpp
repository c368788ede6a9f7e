#include "client/audio/Haunting.hpp"

#include "client/audio/Surroundings.hpp"

#include <utility>

namespace mazerace::client {
namespace {

constexpr float beatSeconds = 0.375F; // The ghosts flash at this pace before a fright ends.
constexpr int warningBeats = static_cast<int>(frightWarningSeconds / beatSeconds);
constexpr float nearestCallGapSeconds = 1;
constexpr float furthestCallGapSeconds = 2.6F;
constexpr std::array calls{Effect::Chaser, Effect::Ambusher, Effect::Flanker, Effect::Drifter};

} // namespace

Play voiceOfDot(int eaten) {
    constexpr std::array semitones{0, 2, 5, 2, 7, 5, 2, -3};
    return {.effect = Effect::Dot, .pitch = raisedBy(semitones.at(static_cast<std::size_t>(eaten) % semitones.size()))};
}

void Haunting::listen(const Scene& scene, std::vector<Play>& plays) {
    using enum SceneHaunt::State;
    if (!scene.haunt) {
        return;
    }
    const SceneHaunt::State state = scene.haunt->state;
    if (const std::optional<SceneHaunt::State> before = std::exchange(m_state, state); before && before != state) {
        if (state == GameOver) {
            plays.push_back({Effect::GameOver});
        } else if (before == Caught) {
            plays.push_back({Effect::Revival});
        }
    }

    // What repeats goes by the match's clock, so that a paused game is silent.
    const float played = std::exchange(m_secondsLeft, scene.secondsLeft).value_or(0) - scene.secondsLeft;
    if (scene.phase == Scene::Phase::Racing && !scene.isDone() && state != Cleared) {
        hearFright(scene.fray.frightSecondsLeft, plays);
        hearGhosts(scene, state == Caught ? 0 : std::max(played, 0.0F), plays);
    }
}

void Haunting::hearFright(float secondsLeft, std::vector<Play>& plays) {
    const int beats = static_cast<int>(std::ceil(secondsLeft / beatSeconds));
    if (beats > m_frightBeats + 1) { // Another orb. A clock that is corrected steps back by less.
        m_frightBeats = beats;
    }
    if (beats >= std::exchange(m_frightBeats, std::min(m_frightBeats, beats))) {
        return;
    }
    if (beats == 0) {
        plays.push_back({Effect::FrightOver});
    } else if (beats <= warningBeats) {
        plays.push_back({Effect::FrightWarning});
    } else if (beats % 2 == 0) {
        plays.push_back({Effect::Fright});
    }
}

// A ghost is heard from as far as its eyes show, and no further.
void Haunting::hearGhosts(const Scene& scene, float playedSeconds, std::vector<Play>& plays) {
    const Spot ear = scene.self.feet;
    for (const SceneGhost& ghost : scene.fray.ghosts) {
        const float distance = apart(ghost.centre, ear);
        const float reach = distance / std::max(scene.haunt->eyeRadius, 1.0F);
        float& untilCall = m_untilCall[ghost.id];
        untilCall -= playedSeconds;
        if (playedSeconds > 0 && untilCall <= 0 && reach < 1 && isDangerous(ghost.look.state)) {
            untilCall = std::lerp(nearestCallGapSeconds, furthestCallGapSeconds, reach);
            plays.push_back({.effect = calls.at(static_cast<std::size_t>(ghost.look.role)),
                             .gain = 1 - 0.6F * reach,
                             .pan = 0.9F * (ghost.centre.x - ear.x) / std::max(distance, 2.0F * tilePixels)});
        }
    }
}

} // namespace mazerace::client
