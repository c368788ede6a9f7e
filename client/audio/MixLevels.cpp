#include "client/audio/MixLevels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mazerace::client {
namespace {

constexpr float crossFadeSeconds = 2;
constexpr float duckSeconds = 0.25F;
constexpr float recoverySeconds = 1.5F;
constexpr std::size_t peaksPerSecond = 20;

} // namespace

void CrossFade::advance(std::string_view tune, float level, float elapsedSeconds) {
    // The others give up between them what this one gains, so the total power never passes that of one tune.
    const float before = m_shares[tune];
    const float after = std::min(1.0F, before + elapsedSeconds / crossFadeSeconds);
    for (auto& [name, share] : m_shares) {
        share *= after < 1 ? (1 - after) / (1 - before) : 0;
    }
    m_shares.at(tune) = after;
    m_level = std::clamp(level, m_level - elapsedSeconds / duckSeconds, m_level + elapsedSeconds / recoverySeconds);
}

float CrossFade::gain(std::string_view tune) const {
    return m_shares.contains(tune) ? m_level * std::sin(m_shares.at(tune) * std::numbers::pi_v<float> / 2) : 0;
}

PeaksAhead::PeaksAhead(std::span<const std::int16_t> samples, std::size_t samplesPerSecond) {
    const std::size_t block = samplesPerSecond / peaksPerSecond + 1;
    m_peaks.resize(samples.size() / block + 1);
    int peak = 0;
    for (std::size_t index = samples.size(); index-- > 0;) {
        peak = std::max(peak, std::abs(samples[index]));
        m_peaks[index / block] = static_cast<float>(peak) / 32768;
    }
}

float PeaksAhead::after(float seconds) const {
    // One block early, since the blocks' length is rounded up.
    const auto index = static_cast<std::size_t>(std::max(0.0F, seconds * peaksPerSecond - 1));
    return index < m_peaks.size() ? m_peaks[index] : 0;
}

float Headroom::scaleFor(float peaks, float elapsedSeconds) {
    m_scale = std::min(m_scale + elapsedSeconds / recoverySeconds, mixCeiling / std::max(peaks, mixCeiling));
    return m_scale;
}

} // namespace mazerace::client
