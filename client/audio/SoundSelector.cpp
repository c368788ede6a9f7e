#include "client/audio/SoundSelector.hpp"

#include "client/core/ClientMode.hpp"

#include <utility>

namespace mazerace::client {
namespace {

constexpr float musicUnderJingle = 0.3F;

const ModeSounds& soundsOf(const ModeTraits* traits) {
    return *entryOf<ClientMode>(*traits).sounds;
}

Sound fanfareFor(const ResultsView& results) {
    const ModeSounds& mode = soundsOf(results.traits);
    const auto own = std::ranges::find_if(results.rows, &ResultRow::self);
    for (const auto& [name, sound] : mode.endings) {
        if (own != results.rows.end() && own->ending == name) {
            return sound;
        }
    }
    return mode.matchResults;
}

} // namespace

std::vector<Sound> declaredSounds() {
    std::vector<Sound> all{GameplaySounds::countdown, GameplaySounds::go, GameplaySounds::hurry,
                           GameplaySounds::timeUp};
    const auto out = std::back_inserter(all);
    std::ranges::copy(menuSounds, out);
    for (const ClientMode& mode : entries<ClientMode>()) {
        for (const EventSound& row : mode.sounds->events) {
            all.insert(all.end(), {row.own, row.others, row.audience});
            std::ranges::copy(row.extras, out);
        }
        for (const SoundSource& source : mode.sounds->sources) {
            std::ranges::copy(source.sounds, out);
        }
        std::ranges::transform(mode.sounds->things, out, &ThingSound::sound);
        std::ranges::transform(mode.sounds->states, out, &StateSound::sound);
        std::ranges::transform(mode.sounds->endings, out, &std::pair<std::string_view, Sound>::second);
        all.insert(all.end(), {mode.sounds->floorResults, mode.sounds->matchResults});
    }
    std::erase_if(all, [](const Sound& sound) { return sound.file.empty(); });
    return all;
}

std::set<std::string_view> declaredTunes() {
    std::set all{AudioFrame::titleTune};
    for (const ClientMode& mode : entries<ClientMode>()) {
        all.insert(mode.sounds->tunes.begin(), mode.sounds->tunes.end());
        std::ranges::transform(mode.sounds->sources, std::inserter(all, all.end()), &SoundSource::tune);
    }
    all.erase("");
    return all;
}

AudioFrame SoundSelector::update(const ClientFrame* frame, float elapsedSeconds) {
    AudioFrame audio;
    std::vector<SoundLoop> loops;
    if (frame != nullptr && (frame->scene || frame->spectatorScene)) {
        const std::pair key(frame->scene.has_value(),
                            frame->scene ? frame->scene->floorSerial : frame->spectatorScene->cut);
        if (std::exchange(m_floorKey, key) != key || !m_floor) {
            m_floor.emplace(soundsOf(frame->scene ? frame->scene->traits : frame->spectatorScene->traits));
        }
        loops = m_floor->update(*frame, elapsedSeconds, audio);
    } else {
        m_floor.reset();
    }
    audio.loops = m_loops.fade(std::move(loops), elapsedSeconds);

    const bool onPodium = frame != nullptr && frame->matchResults;
    if (!std::exchange(m_onPodium, onPodium) && onPodium) {
        audio.plays.push_back(fanfareFor(*frame->matchResults));
    }

    m_duckSeconds = std::max(0.0F, m_duckSeconds - elapsedSeconds);
    for (const Sound& sound : audio.plays) {
        m_duckSeconds = std::max(m_duckSeconds, sound.duckSeconds);
    }
    audio.musicLevel = m_duckSeconds > 0 ? musicUnderJingle : 1;
    return audio;
}

} // namespace mazerace::client
