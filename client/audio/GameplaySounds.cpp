#include "client/audio/GameplaySounds.hpp"

#include <ranges>
#include <utility>

namespace mazerace::client {
namespace {

constexpr double fastestHeardSpeed = 2; // Above it, a replay plays only finishes.
constexpr VoiceLimiter::Limits playerLimits{.warnings = 24, .blows = 4, .details = 3};
constexpr VoiceLimiter::Limits audienceLimits{.warnings = 2, .blows = 3, .details = 2};

bool isRaceNews(EventKind kind) {
    constexpr std::array news{event::coinTaken, event::quotaMet, event::stunned, event::teleported, event::finished};
    return std::ranges::count(news, kind) > 0;
}

/// Of a replay, and 0 while it is paused.
double speedOf(const std::optional<Playback>& playback) {
    return playback && playback->paused ? 0 : playback.value_or(Playback{}).speed;
}

std::string_view themeTuneOf(const ClientFrame& frame, const ModeSounds& mode) {
    const int theme = frame.scene ? frame.scene->view.stage.theme : frame.spectatorScene->view.stage.theme;
    const auto count = std::ssize(mode.tunes);
    return mode.tunes.at(static_cast<std::size_t>((theme % count + count) % count));
}

bool isThrough(const ShownRacer& racer) {
    return racer.standing.finishSeconds || racer.standing.away || racer.standing.lives == 0;
}

} // namespace

std::vector<SoundLoop> GameplaySounds::update(const ClientFrame& frame, float elapsedSeconds, AudioFrame& audio) {
    // A player who is done joins the audience, but the news of the race still comes from their own match.
    const bool watching = !frame.scene || (frame.scene->isDone() && frame.spectatorScene);
    const double speed = m_furthest ? speedOf(frame.playback) : 0; // A cut is silent.
    const bool audible = frame.scene || (speed > 0 && speed <= fastestHeardSpeed);

    AudioListener listener{.elapsedSeconds = elapsedSeconds};
    if (const std::optional<Scene>& scene = frame.scene) {
        const bool running = std::exchange(m_secondsLeft, scene->secondsLeft) != scene->secondsLeft;
        listener.scene = &*scene;
        listener.playedSeconds =
            running && scene->phase == Scene::Phase::Racing && !scene->isDone() ? elapsedSeconds : 0;
        playEvents(frame.events, listener, [&](EventKind kind) { return !watching || isRaceNews(kind); });
        playThings(listener);
        playStates(listener, audio);
    }
    if (const std::optional<SpectatorScene>& spectatorScene = frame.spectatorScene; watching) {
        listener.scene = nullptr;
        listener.spectatorScene = &*spectatorScene;
        listener.playedSeconds =
            audible && spectatorScene->phase == Scene::Phase::Racing && !spectatorScene->stalled ? elapsedSeconds : 0;
        playEvents(spectatorScene->events, listener, [&](EventKind kind) {
            return frame.scene ? !isRaceNews(kind) : audible || (speed > 0 && kind == event::finished);
        });
    }

    listener.tune = themeTuneOf(frame, *m_mode);
    for (SoundSource& source : m_sources) {
        source.update(listener);
    }
    // The clocks are followed even when they are not heard, so that nothing is left over to sound late.
    for (const Sound& sound : followClocks(frame)) {
        listener.play(audible ? sound : Sound{});
    }

    for (const Sound& sound : listener.direct) {
        audio.plays.push_back(m_limiter.varied(sound));
    }
    m_limiter.admit(std::move(listener.limited), watching ? audienceLimits : playerLimits, elapsedSeconds, audio.plays);
    audio.tune = listener.tune;
    return std::move(listener.loops);
}

void GameplaySounds::playEvents(const std::vector<SceneEvent>& events, AudioListener& listener,
                                const std::function<bool(EventKind)>& isHeard) const {
    listener.events.clear();
    for (const SceneEvent& shown : events) {
        if (isHeard(shown.event.kind)) {
            listener.events.push_back(shown);
            playEvent(shown, listener);
        }
    }
}

void GameplaySounds::playEvent(const SceneEvent& shown, AudioListener& listener) const {
    const Event& event = shown.event;
    const auto rows = std::views::reverse(m_mode->events);
    const auto row = std::ranges::find_if(rows, [&](const EventSound& each) {
        return each.kind == event.kind && each.amount.value_or(event.amount) == event.amount &&
               (!each.subject || (shown.subject && shown.subject->kind == each.subject));
    });
    if (row == rows.end()) {
        return;
    }
    const Sound& forPlayer = shown.self ? row->own : row->others;
    Sound sound = listener.scene != nullptr ? forPlayer : row->audience;
    if (row->adjust != nullptr && !sound.file.empty()) {
        row->adjust(sound, shown, listener);
    }
    if (listener.scene == nullptr) {
        listener.limited.push_back(sound);
    } else if (shown.self || eventTypeOf(event.kind).audience == EventType::Audience::Everyone) {
        listener.play(sound); // A rival's comes from no direction, so it gives nothing away.
    } else if (shown.where) {
        listener.playAt(sound, *shown.where);
    }
}

void GameplaySounds::playThings(AudioListener& player) {
    const Scene& scene = *player.scene;
    const auto before = std::exchange(m_thingWaits, {});
    if (scene.travel || scene.isDone() || scene.phase != Scene::Phase::Racing) {
        return;
    }
    for (const ThingSound& row : m_mode->things) {
        const auto isOfKind = [&](const SceneThing& shown) { return shown.thing.kind == row.kind; };
        for (const SceneThing& shown : scene.things | std::views::filter(isOfKind)) {
            // One that has only just come to be known has not changed.
            const auto old = before.find({&row, shown.id()});
            const float wait = (old != before.end() ? old->second : row.everySeconds) - player.playedSeconds;
            const bool holds = row.when == nullptr || row.when(shown.thing, scene.view);
            const bool due = holds && wait <= 0;
            const std::optional<Sound> sound = due ? player.inLight(row.sound, shown.centre) : std::nullopt;
            if (sound) {
                player.limited.push_back(*sound);
            }
            const float next = due || row.when != nullptr ? row.everySeconds : wait;
            m_thingWaits[{&row, shown.id()}] = holds ? next : 0;
        }
    }
}

void GameplaySounds::playStates(AudioListener& player, AudioFrame& audio) {
    for (const StateSound& row : m_mode->states) {
        std::optional<float>& sinceHeld = m_sinceStates[&row];
        if (!row.when(*player.scene)) {
            sinceHeld = sinceHeld.value_or(row.restSeconds) + player.elapsedSeconds;
            continue;
        }
        if (std::exchange(sinceHeld, 0) > row.restSeconds) {
            player.play(row.sound);
        }
        if (row.sound.held) {
            audio.held.push_back(row.sound.file);
        }
    }
}

std::vector<Sound> GameplaySounds::followClocks(const ClientFrame& frame) {
    const auto read = [](const auto& clocks) {
        return std::tuple(clocks.phase, clocks.secondsToStart, clocks.secondsLeft);
    };
    const auto [phase, secondsToStart, secondsLeft] = frame.scene ? read(*frame.scene) : read(*frame.spectatorScene);
    const bool done =
        frame.scene ? frame.scene->isDone() : std::ranges::all_of(frame.spectatorScene->racers, isThrough);
    const auto reaches = [](float seconds, int& lowest) {
        const int shown = static_cast<int>(std::ceil(std::clamp(seconds, 0.0F, 60.0F)));
        return shown > 0 && shown < std::exchange(lowest, std::min(lowest, shown));
    };

    std::vector<Sound> sounds;
    if (phase == Scene::Phase::Countdown && reaches(secondsToStart, m_countedFrom)) {
        sounds.push_back(countdown);
    }
    if (phase == Scene::Phase::Racing && !done && reaches(secondsLeft, m_hurriedFrom)) {
        sounds.push_back(m_hurriedFrom <= 3 ? Sound{.file = hurry.file, .pitch = pitchOfNote(0, {3})}
                                            : hurry.scaled(0.7F));
    }
    if (phase > m_furthest.value_or(phase) && (phase == Scene::Phase::Racing || !done)) {
        sounds.push_back(phase == Scene::Phase::Racing ? go : timeUp);
    }
    m_furthest = std::max(m_furthest.value_or(phase), phase);
    if (frame.floorResults && !std::exchange(m_resultsHeard, true)) {
        sounds.push_back(m_mode->floorResults);
    }
    return sounds;
}

} // namespace mazerace::client
