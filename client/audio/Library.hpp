// The sound files, found and checked. This needs no sound device, so a damaged installation is reported in the same
// way everywhere.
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
    using Effects = std::array<std::filesystem::path, effectFiles.size()>;

    Effects effects;
    std::array<std::filesystem::path, tuneNames.size()> tunes;
};

Result<Clip> loadClip(const std::filesystem::path& file);

/// It tries only the start of each file, which is quick.
Result<Library> findLibrary(const std::filesystem::path& assets);

} // namespace mazerace::client
