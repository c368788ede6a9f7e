// What the database could not take before a stop. It waits in the data folder, as unsaved-*.results and
// unsaved-*.notes, for the next start. Each file is written once and never changed, so several programs can share the
// folder: two that store the same file do no harm, because every match has its token and every note its number.
#pragma once

#include "server/storage/Database.hpp"
#include "server/storage/UnsavedNotes.hpp"

namespace mazerace::storage {

constexpr std::string_view notesSuffix = ".notes";

/// Of both kinds, the oldest first.
std::vector<std::filesystem::path> listUnsaved(const std::filesystem::path& folder);

/// An error names the file.
Result<std::vector<EndedMatch>> readUnsaved(const std::filesystem::path& file);
Result<UnsavedNotes> readUnsavedNotes(const std::filesystem::path& file);

/// Writes a file that comes after those that are there, using the reserve if need be. Gives its path.
Result<std::filesystem::path> setAsideUnsaved(const std::filesystem::path& folder, std::span<const EndedMatch> matches);
Result<std::filesystem::path> setAsideUnsaved(const std::filesystem::path& folder, const UnsavedNotes& unsaved);

} // namespace mazerace::storage
