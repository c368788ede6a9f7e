#include "client/audio/SoundCache.hpp"

#include "client/sfml/Playback.hpp"

namespace mazerace::client {

const SoundCache::Sample& SoundCache::sampleOf(std::string_view effect) {
    if (m_samples.contains(effect)) {
        return m_samples.at(effect);
    }
    Sample& sample = m_samples[effect];
    if (const Result<Clip> clip = loadClip(m_files.pathOfEffect(effect))) {
        sfml::load(sample.buffer, clip->samples, clip->channels, clip->rate);
        sample.peaks = PeaksAhead(clip->samples, std::size_t{clip->channels} * clip->rate);
    } else {
        m_faults.push_back(clip.error());
    }
    return sample;
}

std::optional<Error> SoundCache::takeFault() {
    if (m_faults.empty()) {
        return std::nullopt;
    }
    Error fault = std::move(m_faults.back());
    m_faults.pop_back();
    return fault;
}

} // namespace mazerace::client
