// The effects, decoded for the sound device when each is first asked for. One takes a few milliseconds, but all would
// take longer than the rest of the game's start, and a mode needs only its own.
#pragma once

#include "client/audio/MixLevels.hpp"
#include "client/audio/SoundFiles.hpp"

#include <SFML/Audio/SoundBuffer.hpp>

#include <optional>

namespace mazerace::client {

class SoundCache {
public:
    struct Sample {
        sf::SoundBuffer buffer; ///< Empty if the file is damaged.
        PeaksAhead peaks;
    };

    explicit SoundCache(SoundFiles files) : m_files(std::move(files)) {}

    const Sample& sampleOf(std::string_view effect);

    /// Names each damaged file once.
    std::optional<Error> takeFault();

private:
    SoundFiles m_files;
    std::map<std::string_view, Sample> m_samples;
    std::vector<Error> m_faults;
};

} // namespace mazerace::client
