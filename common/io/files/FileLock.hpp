#pragma once

#include "common/base/Result.hpp"
#include "common/io/files/FileHandle.hpp"

#include <filesystem>
#include <optional>

namespace mazerace::io {

/// Makes the file if need be. The lock ends with the handle, or with the process however that ends.
/// Nothing if somebody else holds it.
Result<std::optional<FileHandle>> tryLock(const std::filesystem::path& path);

/// Waits for whoever else is changing the folder's files. Where there are no locks, it goes on without one.
FileHandle lockFolder(const std::filesystem::path& folder);

} // namespace mazerace::io
