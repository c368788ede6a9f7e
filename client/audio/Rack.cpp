#include "client/audio/Rack.hpp"

namespace mazerace::client {

const Rack::Sample& Rack::sampleOf(Effect effect) {
    const auto index = static_cast<std::size_t>(effect);
    std::optional<Sample>& slot = m_samples.at(index);
    if (slot) {
        return *slot;
    }
    Sample& sample = slot.emplace();
    if (const Result<Clip> clip = loadClip(m_files.at(index))) {
        sample.buffer.loadFromSamples(clip->samples.data(), clip->samples.size(), clip->channels, clip->rate);
        sample.peaks = PeaksAhead(clip->samples, std::size_t{clip->channels} * clip->rate);
    } else {
        m_faults.push_back(clip.error());
    }
    return sample;
}

std::optional<Error> Rack::takeFault() {
    if (m_faults.empty()) {
        return std::nullopt;
    }
    Error fault = std::move(m_faults.back());
    m_faults.pop_back();
    return fault;
}

} // namespace mazerace::client
