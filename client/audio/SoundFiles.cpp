#include "client/audio/SoundFiles.hpp"

#include "client/audio/SfmlErrors.hpp"
#include "common/io/files/Files.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <fmt/core.h>

namespace mazerace::client {
namespace {

constexpr std::size_t largestFileBytes = 64 << 20;
constexpr std::size_t mostClipSamples = 32 << 20;
constexpr std::size_t samplesTriedOfTune = 4096;

tl::unexpected<Error> unusable(const std::filesystem::path& file) {
    std::error_code error;
    const bool missing = !std::filesystem::exists(file, error) && !error;
    return failure(fmt::format("the asset {} {}", file.string(), missing ? "is missing" : "cannot be read"));
}

/// Empty if the file cannot be read.
std::string bytesOf(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::is_regular_file(file, error) ? io::readFile(file, largestFileBytes).value_or("") : "";
}

/// With no samples asked for, it reads only the headers.
Result<Clip> decode(const std::filesystem::path& file, std::size_t mostSamples) {
    const std::string bytes = bytesOf(file);
    const SfmlErrors errors;
    sf::InputSoundFile input;
    if (bytes.empty() || !input.openFromMemory(bytes.data(), bytes.size()) || input.getSampleRate() == 0) {
        return unusable(file);
    }
    Clip clip{.channels = input.getChannelCount(), .rate = input.getSampleRate()};
    if (clip.channels != 1 && clip.channels != 2) {
        return failure(fmt::format("the asset {} has {} channels, but must have 1 or 2", file.string(), clip.channels));
    }
    clip.samples.resize(std::min<std::size_t>(input.getSampleCount(), mostSamples));
    if (input.getSampleCount() == 0 || input.read(clip.samples.data(), clip.samples.size()) != clip.samples.size()) {
        return unusable(file);
    }
    return clip;
}

} // namespace

Result<Clip> loadClip(const std::filesystem::path& file) {
    return decode(file, mostClipSamples);
}

std::filesystem::path SoundFiles::pathOfEffect(std::string_view name) const {
    return assets / "sounds" / fmt::format("{}.ogg", name);
}

std::filesystem::path SoundFiles::pathOfTune(std::string_view name) const {
    return assets / "music" / fmt::format("{}.ogg", name);
}

Result<> SoundFiles::check() const {
    for (const std::string_view name : effects) {
        if (const Result<Clip> headers = decode(pathOfEffect(name), 0); !headers) {
            return tl::unexpected(headers.error());
        }
    }
    for (const std::string_view name : tunes) {
        if (const Result<Clip> opening = decode(pathOfTune(name), samplesTriedOfTune); !opening) {
            return tl::unexpected(opening.error());
        }
    }
    return {};
}

} // namespace mazerace::client
