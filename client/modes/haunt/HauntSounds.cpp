#include "client/audio/Footsteps.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/haunt/HauntScene.hpp"
#include "common/sim/Walking.hpp"

#include <bit>
#include <map>
#include <utility>

namespace mazerace::client {
namespace {

/// Dots follow each other too fast to bear one note, so they go up and down a phrase.
void raiseAlongDotPhrase(Sound& sound, const SceneEvent& eaten, AudioListener& listener) {
    sound.pitch = pitchOfNote(listener.coinsOf(eaten.event.seat) % 8, {0, 2, 5, 2, 7, 5, 2, -3});
}

/// Higher with each doubling. The file holds G and D, which stay in key at these steps.
void raiseWithGhostBonus(Sound& sound, const SceneEvent& eaten, AudioListener& /*listener*/) {
    sound.pitch = pitchOfNote(std::countr_zero(static_cast<unsigned>(eaten.event.amount / 200)), {0, 2, 5, 7});
}

/// Null for the audience, and for a player whom the ghosts no longer concern.
const Scene* hauntedScene(const AudioListener& listener) {
    const bool haunted =
        listener.scene != nullptr && listener.playedSeconds > 0 && HauntState::of(listener.stage()).dotsLeft > 0;
    return haunted ? listener.scene : nullptr;
}

SoundSource frightSiren() {
    static constexpr Sound beat{"fright"};
    static constexpr Sound warning{"fright-warning"};
    static constexpr Sound over{"fright-over"};
    const auto update = [fewestBeats = 0](AudioListener& listener) mutable {
        constexpr float beatSeconds = 0.375F; // The ghosts flash at this pace before a fright ends.
        constexpr int warningBeats = static_cast<int>(frightWarningSeconds / beatSeconds);
        const Scene* scene = hauntedScene(listener);
        if (scene == nullptr) {
            return;
        }
        const int beats = static_cast<int>(std::ceil(frightSecondsLeft(scene->view.stage, scene->tick) / beatSeconds));
        if (beats > fewestBeats + 1) { // Another orb. A clock that is corrected steps back by less.
            fewestBeats = beats;
        }
        if (beats >= std::exchange(fewestBeats, std::min(fewestBeats, beats))) {
            return;
        }
        if (beats <= warningBeats) {
            listener.play(beats == 0 ? over : warning);
        } else if (beats % 2 == 0) {
            listener.play(beat);
        }
    };
    return {update, {beat, warning, over}};
}

/// A ghost is heard from as far as its eyes show, and no further.
SoundSource ghostCalls() {
    static constexpr auto byRole = std::to_array<Sound>({{"chaser"}, {"ambusher"}, {"flanker"}, {"drifter"}});
    const auto update = [untilCall = std::map<EntityId, float>()](AudioListener& listener) mutable {
        constexpr float nearestGapSeconds = 1;
        constexpr float furthestGapSeconds = 2.6F;
        const Scene* scene = hauntedScene(listener);
        if (scene == nullptr || scene->self.stunned) {
            return;
        }
        const float eyeRadius = std::max(static_cast<float>(scene->view.tuning.glintRadius) / pixelUnits, 1.0F);
        for (const SceneGhost& ghost : ghostsOf(scene->things, scene->view.stage, scene->tick)) {
            const float reach = pixelsApart(ghost.centre, scene->self.feet) / eyeRadius;
            untilCall[ghost.id] -= listener.playedSeconds;
            if (untilCall[ghost.id] <= 0 && reach < 1 && isDangerous(ghost.look.state)) {
                untilCall[ghost.id] = std::lerp(nearestGapSeconds, furthestGapSeconds, reach);
                Sound call = byRole.at(static_cast<std::size_t>(ghost.look.role)).scaled(1 - 0.6F * reach);
                call.pan = listener.panTowards(ghost.centre);
                listener.play(call);
            }
        }
    };
    return {update, {byRole.begin(), byRole.end()}};
}

bool isBackFromCatch(const Scene& scene) {
    return shieldedAt(scene.view.walker, scene.view.tuning, scene.view.tick) && !scene.view.score().isOut();
}

bool isHauntOver(const Scene& scene) {
    return scene.view.score().isOut() && !scene.self.stunned;
}

} // namespace

const ModeSounds& hauntSounds() {
    constexpr Sound dot{"dot"};
    constexpr Sound orb{"orb"};
    constexpr Sound gulp{"ghost-eaten"};
    constexpr Sound caught = Sound::jingle("caught");
    constexpr Sound rivalPortal{"rival-portal"};
    static const ModeSounds sounds{
        .events = {{event::coinTaken, dot, {}, dot.throttled(coinThrottleSeconds), raiseAlongDotPhrase},
                   {event::orbEaten, orb, orb, orb.scaled(AudioListener::audienceGain)},
                   {event::ghostEaten, gulp, gulp, gulp.scaled(AudioListener::audienceGain), raiseWithGhostBonus},
                   {event::stunned, caught, {}, caught.scaled(0.6F).throttled()},
                   {event::mazeCleared, {}, Sound::jingle("maze-cleared")},
                   {event::finished, Sound::jingle("portal"), rivalPortal, rivalPortal.throttled()}},
        .states = {{{"revival"}, isBackFromCatch, 0.3F}, {Sound::fanfare("game-over"), isHauntOver}},
        .sources = {footsteps(), frightSiren(), ghostCalls()},
        .floorResults = {},
        .matchResults = Sound::fanfare("ending-haunted")};
    return sounds;
}

} // namespace mazerace::client
