// The sound files, read into memory and checked. This needs no sound device, so a damaged installation is reported
// in the same way everywhere.
#pragma once

#include "client/audio/Sounds.hpp"
#include "common/base/Result.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace mazerace::client {

struct Clip {
    std::vector<std::int16_t> samples; ///< The channels take turns.
    unsigned channels = 1;
    unsigned rate = 0;
};

struct Library {
    std::array<Clip, effectFiles.size()> effects;
    std::array<std::string, tuneNames.size()> tunes; ///< The files' bytes, to be decoded as they play.
};

Result<Clip> loadClip(const std::filesystem::path& file);
Result<Library> loadLibrary(const std::filesystem::path& assets);

} // namespace mazerace::client
