#include "client/audio/Library.hpp"

#include "client/audio/Complaints.hpp"
#include "common/io/Files.hpp"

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

Result<Clip> decode(const std::string& bytes, std::size_t mostSamples, const std::filesystem::path& file) {
    const Complaints complaints;
    sf::InputSoundFile input;
    if (bytes.empty() || !input.openFromMemory(bytes.data(), bytes.size()) || input.getSampleRate() == 0) {
        return unusable(file);
    }
    Clip clip{.channels = input.getChannelCount(), .rate = input.getSampleRate()};
    if (clip.channels != 1 && clip.channels != 2) {
        return failure(fmt::format("the asset {} has {} channels, but must have 1 or 2", file.string(), clip.channels));
    }
    clip.samples.resize(std::min<std::size_t>(input.getSampleCount(), mostSamples));
    if (clip.samples.empty() || input.read(clip.samples.data(), clip.samples.size()) != clip.samples.size()) {
        return unusable(file);
    }
    return clip;
}

} // namespace

Result<Clip> loadClip(const std::filesystem::path& file) {
    return decode(bytesOf(file), mostClipSamples, file);
}

Result<Library> loadLibrary(const std::filesystem::path& assets) {
    Library library;
    for (std::size_t index = 0; index < effectFiles.size(); ++index) {
        Result<Clip> clip = loadClip(assets / "sounds" / fmt::format("{}.ogg", effectFiles.at(index).name));
        if (!clip) {
            return tl::unexpected(clip.error());
        }
        library.effects.at(index) = std::move(*clip);
    }
    for (std::size_t index = 0; index < tuneNames.size(); ++index) {
        const std::filesystem::path file = assets / "music" / fmt::format("{}.ogg", tuneNames.at(index));
        library.tunes.at(index) = bytesOf(file);
        if (const Result<Clip> opening = decode(library.tunes.at(index), samplesTriedOfTune, file); !opening) {
            return tl::unexpected(opening.error());
        }
    }
    return library;
}

} // namespace mazerace::client
