// Measures of what can be wrong with a sound. Levels run from 0 to 1, and each is that of the worst channel.
#pragma once

#include "client/audio/SoundFiles.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace mazerace::test {

using client::Clip;

inline double peakOf(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const std::int16_t sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak / 32768.0;
}

inline double rmsOf(const Clip& clip) {
    double sum = 0;
    for (const double sample : clip.samples) {
        sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(clip.samples.size())) / 32768;
}

inline double secondsOf(const Clip& clip) {
    return static_cast<double>(clip.samples.size()) / clip.channels / clip.rate;
}

inline bool isSilent(const Clip& clip) {
    return rmsOf(clip) < 0.002;
}

inline bool clips(const Clip& clip) {
    return peakOf(clip.samples) > 0.98;
}

/// Whether it starts or stops in mid-wave.
inline bool isCutOff(const Clip& clip) {
    const std::span samples(clip.samples);
    const std::size_t edge = std::min<std::size_t>(samples.size(), std::size_t{8} * clip.channels);
    return std::max(peakOf(samples.first(edge)), peakOf(samples.last(edge))) > 0.003;
}

/// The loop point as a multiple of what is ordinary for 50 ms each side: what 19 in 20 stretches stay under.
struct Seam {
    double step = 0;   ///< The largest step from one sample to the next.
    double treble = 0; ///< The amplitude of the third difference, which is nearly all high frequencies.

    bool clicks() const { return step > 1.5 || treble > 1.5; }
};

inline Seam seamOf(const Clip& clip) {
    constexpr std::ptrdiff_t stretch = 32;
    const std::ptrdiff_t channels = clip.channels;
    const std::ptrdiff_t frames = std::ssize(clip.samples) / channels;
    const std::ptrdiff_t reach = clip.rate / 20 / stretch;

    Seam worst;
    for (std::ptrdiff_t channel = 0; channel < channels; ++channel) {
        const auto at = [&](std::ptrdiff_t frame) -> double {
            return clip.samples[static_cast<std::size_t>((frame % frames + frames) % frames * channels + channel)];
        };
        std::vector<double> steps;
        std::vector<double> trebles;
        for (std::ptrdiff_t centre = -reach * stretch; centre <= reach * stretch; centre += stretch) {
            double step = 1;
            double energy = 1;
            for (std::ptrdiff_t frame = centre - stretch / 2; frame < centre + stretch / 2; ++frame) {
                step = std::max(step, std::abs(at(frame) - at(frame - 1)));
                energy += std::pow(at(frame + 1) - 3 * at(frame) + 3 * at(frame - 1) - at(frame - 2), 2);
            }
            steps.push_back(step);
            trebles.push_back(std::sqrt(energy));
        }
        const auto atSeam = [&](std::vector<double>& values) {
            const double seam = values[values.size() / 2];
            std::ranges::sort(values);
            return seam / values[values.size() * 19 / 20];
        };
        worst = {std::max(worst.step, atSeam(steps)), std::max(worst.treble, atSeam(trebles))};
    }
    return worst;
}

} // namespace mazerace::test
