// The sound files, found and checked. This needs no sound device, so a damaged installation is reported in the same
// way everywhere.
#pragma once

#include "common/base/Result.hpp"

#include <cstdint>
#include <filesystem>
#include <set>
#include <vector>

namespace mazerace::client {

struct Clip {
    std::vector<std::int16_t> samples; ///< The channels take turns.
    unsigned channels = 1;
    unsigned rate = 0;
};

Result<Clip> loadClip(const std::filesystem::path& file);

struct SoundFiles {
    std::filesystem::path assets;
    std::set<std::string_view> effects;
    std::set<std::string_view> tunes;

    std::filesystem::path pathOfEffect(std::string_view name) const;
    std::filesystem::path pathOfTune(std::string_view name) const;
    /// It tries only the start of each file, which is quick.
    Result<> check() const;
};

} // namespace mazerace::client
