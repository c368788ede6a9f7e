// Results that the database could not take before a stop. They wait in the data folder, as unsaved-*.results, for the
// next start. Each file is written once and never changed, so several programs can share the folder: two that store
// the same file do no harm, because every match has its token.
#pragma once

#include "server/storage/Database.hpp"

namespace mazerace::storage {

/// The oldest first.
std::vector<std::filesystem::path> listUnsaved(const std::filesystem::path& folder);

/// An error names the file.
Result<std::vector<EndedMatch>> readUnsaved(const std::filesystem::path& file);

/// Writes a file that comes after those that are there, using the reserve if need be. Gives its path.
Result<std::filesystem::path> setAsideUnsaved(const std::filesystem::path& folder, std::span<const EndedMatch> matches);

} // namespace mazerace::storage
