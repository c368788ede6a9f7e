// The arithmetic of the mix: how tunes fade into each other, and how far to turn down so that nothing clips.
//
// The mix is never measured. Each voice knows the highest peak that it has still to play, and their sum is held
// under the ceiling, so it would not clip even if all the peaks fell on one sample.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace mazerace::client {

constexpr float mixCeiling = 0.95F;
constexpr float tunePeak = 0.55F; ///< Taken on trust, since finding it means decoding the whole tune.

class CrossFade {
public:
    /// Moves towards `tune` alone, at `level`.
    void advance(std::string_view tune, float level, float elapsedSeconds);

    float gain(std::string_view tune) const;

private:
    std::map<std::string_view, float> m_shares;
    float m_level = 1;
};

class PeaksAhead {
public:
    PeaksAhead() = default;
    PeaksAhead(std::span<const std::int16_t> samples, std::size_t samplesPerSecond);

    /// The highest that the sound gets from this moment on, from 0 to 1.
    float after(float seconds) const;

private:
    std::vector<float> m_peaks;
};

class Headroom {
public:
    /// What to multiply every gain by, given the sum of the peaks ahead. It falls at once, and recovers slowly.
    float scaleFor(float peaks, float elapsedSeconds);

private:
    float m_scale = 1;
};

} // namespace mazerace::client
