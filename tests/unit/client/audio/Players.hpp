// Frames made by hand, for a player and for the audience, and what the SoundSelector makes of them.
#pragma once

#include "client/audio/SoundSelector.hpp"
#include "client/features/combat/CombatScene.hpp"
#include "common/features/combat/DetailBits.hpp"

namespace mazerace::client {

using Heard = std::vector<std::string_view>;
constexpr float frameSeconds = 1 / 60.0F;

inline Heard filesOf(const std::vector<Sound>& sounds) {
    Heard files(sounds.size());
    std::ranges::transform(sounds, files.begin(), &Sound::file);
    return files;
}

inline SceneThing thingAt(EntityId id, ThingKind kind, Spot place, int detail = 0) {
    const Vec position{static_cast<int>(place.x) * pixelUnits, static_cast<int>(place.y) * pixelUnits};
    return {.thing = {id, kind, position, detail}, .centre = place};
}

/// It flies to the right.
inline SceneThing pelletFrom(Spot from, const Shot& shot) {
    return thingAt(99, kind::shot, from, shot.asThing(0).detail);
}

inline SceneEvent ownEvent(EventKind kind, int amount = 0) {
    return {.event = {kind, 0, amount}, .self = true, .where = Spot{200, 200}};
}

inline SceneEvent rivalEvent(EventKind kind, int amount = 0, Spot where = {200, 200}) {
    return {.event = {kind, 1, amount}, .where = where};
}

inline SceneEvent enemyEvent(EventKind kind, ThingKind enemy, int amount = 0, Spot where = {200, 200}) {
    return {.event = {kind, Event::nobody, amount, 70}, .subject = Thing{70, enemy}, .where = where};
}

inline SceneEvent attackEvent(EventKind kind, Attack attack, Spot where = {200, 200}) {
    return enemyEvent(kind, kind::crawler, static_cast<int>(attack), where);
}

struct Hearer {
    /// One frame, with these events in it.
    Heard next(const std::vector<SceneEvent>& events = {}, float seconds = frameSeconds) {
        (frame.spectatorScene ? frame.spectatorScene->events : frame.events) = events;
        if (frame.scene && !paused) {
            frame.scene->secondsLeft -= seconds;
        }
        last = selector.update(&frame, seconds);
        return filesOf(last.plays);
    }

    /// Of the next frame, which must have just one.
    Sound only(const std::vector<SceneEvent>& events) {
        return next(events).size() == 1 ? last.plays[0] : throw std::logic_error("not one sound");
    }

    std::vector<Sound> wait(int seconds) {
        std::vector<Sound> heard;
        for (int index = 0; index < seconds * 60; ++index) {
            next();
            heard.insert(heard.end(), last.plays.begin(), last.plays.end());
        }
        return heard;
    }

    SoundSelector selector;
    ClientFrame frame;
    AudioFrame last;
    bool paused = false;
};

/// One who stands at (200, 200) with full health, on a floor that has been going for a frame.
struct Player : Hearer {
    explicit Player(std::string_view mode = "expedition", int theme = 7) {
        const ModeTraits& traits = traitsOf(mode);
        frame.scene = Scene{.traits = &traits,
                            .view = {.tuning = traits.tuning,
                                     .stage = {.theme = theme},
                                     .position = {200 * pixelUnits, 200 * pixelUnits},
                                     .scores = {{}},
                                     .own = ComponentValues::of(Fighter{.health = 100}, Noises{})},
                            .phase = Scene::Phase::Racing,
                            .secondsLeft = 300,
                            .self = {.feet = {200, 200}},
                            .torchRadius = 112};
        next();
    }

    Scene& scene() { return *frame.scene; }
    View& view() { return frame.scene->view; }
    Fighter& fighter() { return view().own.edit<Fighter>(); }
};

/// A replay of two racers, which has been playing for a frame.
struct Audience : Hearer {
    explicit Audience(std::string_view mode = "race", int theme = 2) {
        frame.spectatorScene = SpectatorScene{.traits = &traitsOf(mode),
                                              .view = {.stage = {.theme = theme, .quota = 4}},
                                              .phase = Scene::Phase::Racing,
                                              .secondsLeft = 50,
                                              .mazes = {{}},
                                              .racers = {{.seat = 0}, {.seat = 1}}};
        frame.playback.emplace();
        next();
    }

    SpectatorScene& spectatorScene() { return *frame.spectatorScene; }
};

} // namespace mazerace::client
